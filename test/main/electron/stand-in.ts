import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import { vi } from 'vitest';

const OUT = join(import.meta.dirname, '../../../out');

/** Runs the built main script, or a `packaged` one, against as much of Electron as it uses. */
export async function startMain(argv, { hasLock = true, packaged = undefined } = {}) {
  const windows = [];
  let isReady = false;
  const afterReady = (result) =>
    vi.fn((...args) => {
      if (!isReady) throw new Error('The application is not ready.');
      return result?.(...args);
    });
  const display = afterReady(() => ({ workArea: { x: 0, y: 0, width: 1280, height: 700 } }));

  class BrowserWindow extends EventEmitter {
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: vi.fn(),
      send: (channel, message) => this.ipcRenderer.emit(channel, {}, message),
    });
    ipcRenderer = Object.assign(new EventEmitter(), {
      send: (channel, message) =>
        electron.ipcMain.emit(
          channel,
          { sender: this.webContents, senderFrame: this.frame },
          message,
        ),
    });
    isClosed = false;
    focus = vi.fn();
    constructor(options) {
      super();
      afterReady()();
      this.options = options;
      windows.push(this);
    }
    loadURL = async (url) => void (this.frame = { url });
    setMenu = (menu) => (this.menu = menu);
    isDestroyed = () => this.isClosed;
    isFocused = () => true;
    isMinimized = () => false;
    isMaximized = () => false;
    getNormalBounds = () => ({ x: 4000, y: 20, width: 1000, height: 600 });
    close() {
      const event = { preventDefault: vi.fn() };
      this.emit('close', event);
      this.isClosed = event.preventDefault.mock.calls.length === 0;
      if (this.isClosed) this.emit('closed');
    }
  }

  const ready = Promise.resolve().then(() => (isReady = true));
  const electron = {
    app: Object.assign(new EventEmitter(), {
      isPackaged: packaged !== undefined,
      getPath: () => homedir(),
      isReady: () => isReady,
      whenReady: () => ready,
      setPath: vi.fn(),
      quit: vi.fn(),
      requestSingleInstanceLock: vi.fn(() => hasLock),
    }),
    BrowserWindow,
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
    ipcMain: new EventEmitter(),
    Menu: {
      buildFromTemplate: (template) => template,
      setApplicationMenu: (menu) => (windows.at(-1).menu = menu),
    },
    nativeTheme: {},
    protocol: { registerSchemesAsPrivileged: vi.fn(), handle: afterReady() },
    screen: { getPrimaryDisplay: display, getDisplayMatching: display },
  };

  const file = packaged ?? join(OUT, 'main/electron.cjs');
  const require = (name) => (name === 'electron' ? electron : createRequire(file)(name));
  const words = ['electron', ...(packaged ? [] : ['.']), ...argv];
  const ownProcess = Object.create(process, { argv: { value: words } });
  run(file, {
    require,
    exports: {},
    process: ownProcess,
    __dirname: dirname(file),
    __filename: file,
  });
  await new Promise(setImmediate);
  const session = {
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
  };
  electron.app.emit('session-created', session);
  return { ...electron, windows, session };
}

/** Runs the window's preload script as the sandbox does, and gives what the page then sees. */
export function loadPage(window) {
  const page = {};
  const electron = {
    contextBridge: { exposeInMainWorld: (name, value) => (page[name] = value) },
    ipcRenderer: window.ipcRenderer,
    webUtils: { getPathForFile: (file) => file.path },
  };
  const require = (name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload script cannot load ${name}.`);
    return electron;
  };
  run(window.options.webPreferences.preload, { require, exports: {} });

  const heard = [];
  page.desktop.onMessage((message) => heard.push(JSON.parse(message)));
  let lastId = 0;
  async function call(call, params = {}) {
    const id = ++lastId;
    page.desktop.send(JSON.stringify({ id, call, params }));
    const reply = await vi.waitUntil(() => heard.find((one) => one.id === id), {
      interval: 2,
      timeout: 20_000,
    });
    if (reply.kind === 'error') throw new Error(reply.message);
    return reply.result;
  }
  return { ...page, heard, call };
}

function run(file, scope) {
  compileFunction(readFileSync(file, 'utf8'), Object.keys(scope))(...Object.values(scope));
}
