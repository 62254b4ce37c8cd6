import type { DesktopBridge } from '@core/contract/messages';

const RECONNECT_MS = 1000;

export interface TransportListener {
  receive(message: string): void;
  setConnected(isConnected: boolean): void;
}

/** Starts listening, and returns the way to send. */
export type Transport = (listener: TransportListener) => (message: string) => void;

/** Absent in a browser. */
export const desktop = (globalThis as { desktop?: DesktopBridge<File> }).desktop;

export const pageTransport: Transport = (listener) => {
  if (!desktop) return socketTransport(listener);
  desktop.onMessage(listener.receive);
  return desktop.send;
};

const socketTransport: Transport = (listener) => {
  const unsent: string[] = [];
  let socket = open();

  function open(): WebSocket {
    const opening = new WebSocket(`ws://${location.host}${location.pathname}`);
    opening.onmessage = ({ data }) => listener.receive(data);
    opening.onopen = () => {
      for (const message of unsent.splice(0)) opening.send(message);
      listener.setConnected(true);
    };
    opening.onclose = () => {
      unsent.length = 0;
      listener.setConnected(false);
      setTimeout(() => (socket = open()), RECONNECT_MS);
    };
    return opening;
  }

  return (message) =>
    socket.readyState === WebSocket.OPEN ? socket.send(message) : void unsent.push(message);
};
