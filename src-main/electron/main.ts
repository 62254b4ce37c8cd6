import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, ipcMain, protocol, type Session } from 'electron';
import { CHANNEL } from '@core/contract/channel';
import { fileIdOf } from '../host/disk';
import { openHost } from '../host/host';
import { SCHEME, servePage } from './page';
import { StudioWindow } from './studio-window';

const host = openHost();
const windows = new Set<StudioWindow>();

keepChromiumAtHome();
protocol.registerSchemesAsPrivileged([
  { scheme: SCHEME, privileges: { standard: true, secure: true } },
]);

const launch = { file: fileArgument(), folder: app.isPackaged ? app.getPath('home') : resolve() };
if (app.requestSingleInstanceLock(launch)) start();
else app.quit();

function keepChromiumAtHome(): void {
  const folder = join(host.home, 'chromium');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    app.setPath('userData', folder);
  } catch {
    // The window still opens, and says that unsaved work has no backup.
  }
}

function start(): void {
  // macOS names the file to open in an event, which may come before the application is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (app.isReady()) show({ ...launch, file: fileIdOf(path) });
    else launch.file = fileIdOf(path);
  });
  app.on('second-instance', (_event, _argv, _folder, other) => {
    void app.whenReady().then(() => show(other as typeof launch));
  });
  app.on('session-created', confine);
  app.on('window-all-closed', () => app.quit());
  ipcMain.on(CHANNEL, (event, message) => windows.forEach((one) => one.receive(event, message)));

  void app.whenReady().then(() => {
    protocol.handle(SCHEME, servePage);
    show(launch);
  });
}

function confine(session: Session): void {
  const isGranted = (permission: string): boolean => permission.startsWith('clipboard-');
  session.setPermissionCheckHandler((_contents, permission) => isGranted(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isGranted(permission)),
  );
  // Chromium fetches a dictionary for each language, even where no page checks spelling.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

function show({ file, folder }: typeof launch): void {
  const open = [...windows].find((window) => window.entry === file);
  if (open) return open.raise();
  const window = new StudioWindow(host, { file, folder }, () => windows.delete(window));
  windows.add(window);
}

/** Unpackaged, the first argument that is no switch is the application itself. */
function fileArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const path = words[app.isPackaged ? 0 : 1];
  // A Linux desktop may pass the file as a URL.
  return path && fileIdOf(path.startsWith('file://') ? fileURLToPath(path) : path);
}
