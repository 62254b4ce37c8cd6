import { normalize } from 'node:path';
import { BrowserWindow, dialog, Menu, nativeTheme, type IpcMainEvent } from 'electron';
import type { Menu as CommandMenu, Params } from '@core/contract/calls';
import { CHANNEL } from '@core/contract/channel';
import type { Settings } from '@core/contract/settings';
import { APP_FILES } from '../host/app-files';
import type { Host } from '../host/host';
import { Session } from '../host/session';
import type { DesktopWindow, Shell } from '../host/shell';
import { nativeMenu } from './native-menu';
import { PAGE_URL } from './page';
import { rememberBounds, rememberedBounds } from './window-state';

/** One window, with its end of the contract. */
export class StudioWindow implements DesktopWindow {
  private readonly window: BrowserWindow;
  private session: Session;
  /** Absent until the page has started and sent its commands. */
  private menu?: Menu;
  private isHung = false;
  private mayClose = false;

  constructor(
    private readonly host: Host,
    private readonly launch: Pick<Shell, 'file' | 'folder'>,
    onClosed: () => void,
  ) {
    this.setTheme(host.preferences.settings.theme);
    this.window = new BrowserWindow({
      ...rememberedBounds(host.preferences),
      minWidth: 900,
      minHeight: 560,
      title: 'QRML Studio',
      // Elsewhere the icon is the application's own.
      icon: process.platform === 'linux' ? APP_FILES.icon : undefined,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#191c24' : '#ffffff',
      webPreferences: {
        preload: APP_FILES.preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (host.preferences.state.window?.isMaximized) this.window.maximize();
    this.session = this.openSession(launch.file);

    const { window } = this;
    window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    window.webContents.on('will-navigate', (event) => event.preventDefault());
    window.webContents.on('render-process-gone', () => this.restartPage());
    window.on('unresponsive', () => (this.isHung = true));
    window.on('responsive', () => (this.isHung = false));
    window.on('focus', () => this.showMenu());
    window.on('close', (event) => this.askToClose(event));
    window.on('closed', () => {
      this.session.close();
      onClosed();
    });
    this.showMenu();
    void window.loadURL(PAGE_URL);
  }

  get entry(): string | undefined {
    return this.session.document.entry;
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** Ignores what does not come from this window's own page. */
  receive({ sender, senderFrame }: IpcMainEvent, message: unknown): void {
    const isOurs = sender === this.window.webContents && senderFrame?.url === PAGE_URL;
    if (isOurs && typeof message === 'string') void this.session.receive(message);
  }

  async pickFile(request: Params<'pickFile'>): Promise<string | undefined> {
    const { purpose, suggestion, extensions } = request;
    const filters = [
      { name: extensions.map((extension) => `.${extension}`).join(', '), extensions },
      { name: 'All files', extensions: ['*'] },
    ];
    const options = { defaultPath: normalize(suggestion), filters };
    if (purpose === 'open') {
      return (await dialog.showOpenDialog(this.window, { ...options, properties: ['openFile'] }))
        .filePaths[0];
    }
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      ...options,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? undefined : filePath;
  }

  setMenus(menus: readonly CommandMenu[]): void {
    this.menu = nativeMenu(menus, (id) => this.session.emit('commandChosen', { id }));
    this.showMenu();
  }

  setTheme(theme: Settings['theme']): void {
    nativeTheme.themeSource = theme;
  }

  answerClose(mayClose: boolean): void {
    this.mayClose = mayClose;
    if (mayClose) this.window.close();
  }

  private showMenu(): void {
    // Electron's default menu would offer Reload and an undo of its own.
    const menu = this.menu ?? nativeMenu([], () => {});
    if (process.platform !== 'darwin') this.window.setMenu(menu);
    else if (this.window.isFocused()) Menu.setApplicationMenu(menu);
  }

  /** A page that cannot answer does not hold the window open; its draft stays. */
  private askToClose(event: { preventDefault(): void }): void {
    rememberBounds(this.host.preferences, this.window);
    if (this.mayClose || this.isHung || !this.menu) return;
    event.preventDefault();
    this.session.emit('closeRequested', null);
  }

  /** The new page opens on the start page, where the draft waits to be recovered. */
  private restartPage(): void {
    if (this.mayClose || !this.menu) return;
    this.session.close();
    this.session = this.openSession(undefined);
    this.menu = undefined;
    this.isHung = false;
    void this.window.loadURL(PAGE_URL);
  }

  private openSession(file: string | undefined): Session {
    const send = (message: string): void => {
      if (!this.window.isDestroyed()) this.window.webContents.send(CHANNEL, message);
    };
    return new Session(this.host, { ...this.launch, file, desktop: this, send });
  }
}
