import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium } from 'playwright-core';
import { findProgram } from '../../src-main/smt/installation';

export { makePlace } from '../place';

const ROOT = join(import.meta.dirname, '../..');
const ELECTRON = join(ROOT, 'node_modules/electron');
const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-lcd-text',
  '--disable-quic',
  '--disable-background-networking',
];

/** The program of a desktop package, to test in place of the checkout. */
const PACKAGED = process.env.QRML_E2E_APP;

/** The suite runs in Electron where its runtime exists, unless `QRML_E2E=browser`. */
export const IN_ELECTRON =
  process.env.QRML_E2E !== 'browser' && (!!PACKAGED || existsSync(join(ELECTRON, 'path.txt')));

let browser;

/** Starts the built studio on a place. `stop('SIGKILL')` ends it as a crash would. */
export async function startStudio(place, { open, size = [1440, 860], env = {} } = {}) {
  const launch = {
    args: open ? [place.path(open)] : [],
    options: { cwd: place.folder, env: { ...process.env, QRML_STUDIO_HOME: place.home, ...env } },
    viewport: { width: size[0], height: size[1] },
    errors: [],
  };
  const studio = await (IN_ELECTRON ? inElectron(launch) : inChromium(launch));
  studio.page.setDefaultTimeout(20_000);
  await studio.page.locator(open ? '[data-pane=text]' : 'header').waitFor({ state: 'attached' });
  return { ...studio, errors: launch.errors };
}

export async function closeBrowser() {
  await (await browser)?.close();
  browser = undefined;
}

async function inChromium({ args, options, viewport, errors }) {
  const command = [join(ROOT, 'out/main/qrml.cjs'), 'studio', '--browser', '--no-open', ...args];
  const server = spawn(process.execPath, command, options);
  const ended = once(server, 'exit');
  let complaint = '';
  server.stderr.on('data', (data) => (complaint += data));
  browser ??= chromium.launch({
    executablePath: findProgram(process.env.QRML_CHROMIUM ?? 'chromium'),
    args: CHROMIUM_FLAGS,
  });
  const [url] = await Promise.race([
    once(createInterface(server.stdout), 'line'),
    ended.then(() => Promise.reject(new Error(`qrml studio ended: ${complaint}`))),
  ]);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await (await browser).newContext({ viewport, permissions });
  const page = await context.newPage();
  collectErrors(page, errors);
  await page.goto(url);

  return {
    page,
    /** Runs `ask`, which brings up a file picker, and picks `path` in it. */
    async pickFile(path, ask) {
      await ask();
      await page.getByLabel('File name').fill(path);
      await page.keyboard.press('Enter');
    },
    async stop(signal = 'SIGTERM') {
      page.removeAllListeners('console');
      server.kill(signal);
      await Promise.all([ended, context.close()]);
    },
  };
}

async function inElectron({ args, options, viewport, errors }) {
  const [executablePath, ...first] = PACKAGED
    ? [resolve(PACKAGED)]
    : [join(ELECTRON, 'dist', readFileSync(join(ELECTRON, 'path.txt'), 'utf8')), ROOT];
  const app = await _electron.launch({ ...options, executablePath, args: [...first, ...args] });
  const ended = once(app.process(), 'exit');
  const page = await app.firstWindow();
  collectErrors(page, errors);
  await page.setViewportSize(viewport);

  return {
    page,
    async pickFile(path, ask) {
      await app.evaluate(({ dialog }, filePath) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path);
      await ask();
    },
    async stop(signal) {
      if (signal) app.process().kill(signal);
      else await app.evaluate(({ app }) => app.exit()).catch(() => {});
      await ended;
    },
  };
}

function collectErrors(page, errors) {
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
}
