// Fetches Electron's runtime if it is missing. Without it, `qrml studio` opens the browser.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';

const DOWNLOAD_TIMEOUT_MS = 300_000;

const electron = join(ROOT, 'node_modules/electron');
if (!process.argv.includes('--browser') && !existsSync(join(electron, 'path.txt'))) {
  console.log('Fetching Electron… (`npm start -- --browser` does without)');
  const options = { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS };
  spawnSync(process.execPath, [join(electron, 'install.js')], options);
}

// npm runs scripts in the project's folder, but a file's name counts from the user's.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'studio');
await import('../out/main/qrml.cjs');
