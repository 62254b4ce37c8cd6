import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** Connects as the page does, and gives the way to make a call. */
export async function connect({ host, origin, pathname }) {
  const socket = new WebSocket(`ws://${host}${pathname}`, { origin });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  let lastId = 0;
  return (call, params) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      socket.on('message', (data) => {
        const reply = JSON.parse(String(data));
        if (reply.id === id && reply.kind === 'result') resolve(reply.result);
        if (reply.id === id && reply.kind === 'error') reject(new Error(reply.message));
      });
      socket.send(JSON.stringify({ id, call, params }));
    });
}
