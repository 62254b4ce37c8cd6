import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import open from 'open';
import { serveStudio } from '../browser/server';
import { FileError } from '../files/file-error';
import { readText } from '../files/text-file';
import { Disk, fileIdOf } from '../host/disk';
import { openHost } from '../host/host';
import { APP_FOLDER } from '../smt/installation';
import { UsageError } from './exit';

interface StudioOptions {
  readonly browser?: boolean;
  readonly open: boolean;
  readonly folder?: string;
  readonly port?: string;
}

export async function studio(file: string | undefined, options: StudioOptions): Promise<void> {
  if (file !== undefined) mustBeReadable(file);
  if (!options.browser) {
    const obstacle = await runDesktop(file);
    if (obstacle === undefined) return;
    process.stderr.write(`${obstacle}, so the studio opens in your browser.\n`);
  }
  await runInBrowser(file, options);
}

function mustBeReadable(file: string): void {
  try {
    readText(file);
  } catch (error) {
    throw error instanceof FileError ? new UsageError(error.message) : error;
  }
}

/** Resolves when the window has closed or, with the reason, when there can be none. */
async function runDesktop(file: string | undefined): Promise<string | undefined> {
  // Importing `electron` would start its download.
  const electron = join(APP_FOLDER, 'node_modules/electron');
  if (!existsSync(join(electron, 'path.txt')))
    return 'Electron’s runtime is missing (`npx install-electron` fetches it)';
  const program = join(electron, 'dist', readFileSync(join(electron, 'path.txt'), 'utf8'));
  const child = spawn(program, [APP_FOLDER, ...(file === undefined ? [] : [resolve(file)])], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const started = Date.now();
  const [status] = await once(child, 'exit').catch(() => [1]);
  const failedAtOnce = status !== 0 && Date.now() - started < 5000;
  if (failedAtOnce) return 'Electron could not start here';
  process.exitCode = status ?? 1;
  return undefined;
}

async function runInBrowser(file: string | undefined, options: StudioOptions): Promise<void> {
  const host = openHost();
  const folder = reachableFolder(file, options.folder);
  const port = Number(options.port ?? 0);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new UsageError(`--port takes a number up to 65535, not '${options.port}'`);
  }
  const server = await serveStudio({ host, folder, port, file: file && fileIdOf(file) }).catch(
    (error: Error) => Promise.reject(new UsageError(`cannot serve the studio: ${error.message}`)),
  );
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, server.close);

  process.stdout.write(`${server.url}\n`);
  process.stderr.write(`The studio can reach the files in ${folder}. Ctrl+C ends it.\n`);
  if (!options.open) return;
  const explain = (): boolean =>
    process.stderr.write('No browser started. Open the address above.\n');
  await open(server.oneTimeUrl).then((browser) => browser.on('error', explain), explain);
}

/** The working folder or, for a model outside it, the model's own. */
function reachableFolder(file: string | undefined, chosen: string | undefined): string {
  const folder = resolve(chosen ?? '.');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`there is no folder ${folder}`);
  }
  if (file === undefined || new Disk(folder).reaches(fileIdOf(file))) return folder;
  if (chosen !== undefined) throw new UsageError(`${file} is not inside ${folder}`);
  return dirname(resolve(file));
}
