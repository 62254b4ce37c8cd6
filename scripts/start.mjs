// Fetches Electron's runtime if it is missing. Without it, `qrml studio` opens the browser.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';

const DOWNLOAD_TIMEOUT_MS = 300_000;

const electron = join(ROOT, 'node_modules/electron');
// An offline machine should not wait for the download at every start.
const attempted = join(electron, 'download-failed');
const isSettled = [attempted, join(electron, 'path.txt')].some(existsSync);
if (!isSettled && !process.argv.includes('--browser')) {
  console.log('Fetching Electron… (`npm start -- --browser` does without)');
  const options = { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS };
  const { status } = spawnSync(process.execPath, [join(electron, 'install.js')], options);
  if (status !== 0) writeFileSync(attempted, '');
}

// npm runs scripts in the project's folder, but a file's name counts from the user's.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'studio');
await import('../out/main/qrml.cjs');
