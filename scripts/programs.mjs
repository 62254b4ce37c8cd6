import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

export function isOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => existsSync(join(folder, program)));
}

/** Runs a program quietly and returns its output. A failure throws, with what it complained of. */
export function capture(program, args, options) {
  const quiet = { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity };
  return execFileSync(program, args, { ...quiet, ...options });
}

/** Runs a command line of ours in view of the user, and ends this script if it fails. */
export function step(commandLine) {
  const { status } = spawnSync(commandLine, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`Failed: ${commandLine}`);
  process.exit(status ?? 1);
}

export function read(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
