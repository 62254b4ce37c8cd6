import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNEL } from '@core/contract/channel';
import type { DesktopBridge } from '@core/contract/messages';

const bridge: DesktopBridge<Parameters<typeof webUtils.getPathForFile>[0]> = {
  send: (message) => ipcRenderer.send(CHANNEL, message),
  onMessage: (listener) => void ipcRenderer.on(CHANNEL, (_event, message) => listener(message)),
  pathOf(file) {
    const path = webUtils.getPathForFile(file);
    return process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  },
};
contextBridge.exposeInMainWorld('desktop', bridge);
