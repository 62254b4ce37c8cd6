import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { makePlace } from '../../place';
import { loadPage, startMain } from './stand-in';

const UNDO = { id: 'edit.undo', title: 'Undo', shortcut: 'Mod+Z', isEnabled: true };
const MENUS = { menus: [{ title: 'Edit', groups: [[UNDO]] }] };

let place;
beforeEach(() => {
  place = makePlace({ 'a.qrml': 'system S {}' });
  vi.stubEnv('QRML_STUDIO_HOME', place.home);
  return place.remove;
});

async function start(file = place.path('a.qrml')) {
  const main = await startMain(['--some-switch', file]);
  onTestFinished(() => main.windows.forEach((window) => window.emit('closed')));
  const [window] = main.windows;
  return { ...main, window, page: loadPage(window) };
}

function syncDirty(page) {
  const entry = place.path('a.qrml');
  const files = [{ file: entry, content: 'unsaved', isDirty: true }];
  return page.call('syncDocument', { id: randomUUID(), revision: 1, entry, files });
}

test('the window is sandboxed, stays on its page, and opens the named model', async () => {
  const { window, page } = await start();
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const navigation = { preventDefault: vi.fn() };
  window.webContents.emit('will-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();
  expect(window.webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });

  const { file } = await page.call('start');
  expect((await page.call('readFile', { file })).stored).toBe('system S {}');
  expect(page.desktop.pathOf({ path: file })).toBe(file);
});

test('the protocol serves the renderer under a strict policy, and nothing else', async () => {
  const { protocol, window } = await start();
  const [, serve] = protocol.handle.mock.calls[0];
  const page = await serve({ url: window.frame.url });
  expect(page.headers.get('content-type')).toBe('text/html');
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");
  const script = new URL(/src="(.*?)"/.exec(await page.text())[1], window.frame.url);
  expect((await serve({ url: script.href })).headers.get('content-type')).toBe('text/javascript');

  for (const path of ['../main/qrml.cjs', '%2e%2e/main/qrml.cjs', '..%2fmain/qrml.cjs', '']) {
    expect((await serve({ url: `qrml://studio/${path}` })).status).toBe(404);
  }
});

test('only the window’s own page is heard', async () => {
  const { ipcMain, window, page } = await start();
  const message = JSON.stringify({ id: 99, call: 'start', params: {} });
  ipcMain.emit('qrml', { sender: {}, senderFrame: window.frame }, message);
  ipcMain.emit(
    'qrml',
    { sender: window.webContents, senderFrame: { url: 'about:blank' } },
    message,
  );
  ipcMain.emit('qrml', { sender: window.webContents, senderFrame: null }, message);
  await page.call('start');
  expect(page.heard.map(({ id }) => id)).toEqual([1]);
});

test('the menu runs the page’s commands, and has no undo of its own', async () => {
  const { window, page } = await start();
  await page.call('setMenus', MENUS);
  const { submenu } = window.menu.find(({ label }) => label?.endsWith('Edit'));
  expect(submenu.flatMap(({ role }) => role ?? [])).toEqual(['cut', 'copy', 'paste', 'selectAll']);
  expect(submenu[0]).toMatchObject({ accelerator: 'CmdOrCtrl+Z', registerAccelerator: false });
  submenu[0].click();
  expect(page.heard.at(-1)).toMatchObject({ name: 'commandChosen', payload: { id: 'edit.undo' } });
});

test('file pickers give a file, or nothing when cancelled', async () => {
  const { dialog, page } = await start();
  const pick = (purpose) =>
    page.call('pickFile', { purpose, suggestion: '/', extensions: ['qrml'] });
  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: place.path('b.qrml') });
  expect([await pick('open'), await pick('save')]).toEqual([null, place.path('b.qrml')]);
});

test('closing waits for the page, and the next window stands on a screen that is there', async () => {
  const { window, page } = await start();
  await page.call('setMenus', MENUS);
  window.close();
  expect(page.heard.at(-1).name).toBe('closeRequested');
  await page.call('answerClose', { mayClose: false });
  expect(window.isClosed).toBe(false);
  page.desktop.send(JSON.stringify({ id: 0, call: 'answerClose', params: { mayClose: true } }));
  expect(window.isClosed).toBe(true);

  expect((await start()).window.options).toMatchObject({ x: 280, y: 20, width: 1000, height: 600 });
});

test.each([
  ['hangs', (window) => window.emit('unresponsive') && window.close()],
  ['crashes', (window) => window.webContents.emit('render-process-gone')],
])('unsaved work outlives a page that %s', async (_, strike) => {
  const { window, page } = await start();
  await page.call('setMenus', MENUS);
  await syncDirty(page);
  strike(window);
  const next = await start();
  const [{ id }] = (await next.page.call('listPlaces')).drafts;
  expect((await next.page.call('readDraft', { id })).files[0].text).toBe('unsaved');
});

test('a second start raises the model’s window, or opens another', async () => {
  const { app, windows, page } = await start();
  await syncDirty(page);
  const second = await startMain([place.path('a.qrml')], { hasLock: false });
  expect([second.windows, second.app.quit.mock.calls]).toEqual([[], [[]]]);

  const [launch] = second.app.requestSingleInstanceLock.mock.calls[0];
  app.emit('second-instance', {}, [], '', launch);
  app.emit('second-instance', {}, [], '', { ...launch, file: place.path('b.qrml') });
  await vi.waitUntil(() => windows.length === 2);
  expect(windows[0].focus).toHaveBeenCalledOnce();
});

test('with a home that cannot be written, the window opens and warns of it', async () => {
  vi.stubEnv('QRML_STUDIO_HOME', place.path('a.qrml/home'));
  const { page } = await start();
  await syncDirty(page);
  const warning = await vi.waitUntil(
    () => page.heard.find(({ name }) => name === 'trouble'),
    20_000,
  );
  expect(warning.payload.message).toContain('Unsaved work has no backup');
});

test('a desktop may name the model by its URL', async () => {
  const { page } = await start(pathToFileURL(place.path('my rig.qrml')).href);
  expect((await page.call('start')).file).toBe(place.path('my rig.qrml'));
});

test('the page gets the clipboard and no other permission, and no dictionary is fetched', async () => {
  const { session } = await start();
  const [[check]] = session.setPermissionCheckHandler.mock.calls;
  const [[request]] = session.setPermissionRequestHandler.mock.calls;
  for (const [permission, isGranted] of [
    ['clipboard-read', true],
    ['media', false],
  ]) {
    const answer = vi.fn();
    request(null, permission, answer);
    expect([check(null, permission), ...answer.mock.calls[0]]).toEqual([isGranted, isGranted]);
  }
  expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
});
