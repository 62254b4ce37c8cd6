import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { NativeName } from './descriptions';

export interface Installation {
  readonly path: string;
  readonly origin: 'setting' | 'bundled' | 'PATH';
  /** Known without running the solver only when it is bundled. */
  readonly version?: string;
}

/** The solver that was asked for cannot be started; the message says why. */
export class SolverNotFound extends Error {}

/** This file is two folders deep both as source and when built. */
export const APP_FOLDER = resolve(import.meta.dirname, '../..');

export function settingFor(name: NativeName): string {
  return `QRML_${name.toUpperCase()}`;
}

/** Looks in the solver's setting, the bundled solvers and PATH, and runs nothing. */
export function findInstallation(name: NativeName): Installation | undefined {
  const setting = process.env[settingFor(name)];
  if (setting) {
    const path = isJar(setting) && existsSync(setting) ? resolve(setting) : findProgram(setting);
    if (!path) {
      throw new SolverNotFound(`${settingFor(name)} names '${setting}', which is not a program`);
    }
    return { path, origin: 'setting' };
  }

  const folder = resolve(process.env.QRML_SOLVERS || join(APP_FOLDER, 'resources/solvers'), name);
  const bundled = findProgram(join(folder, name));
  if (bundled) return { path: bundled, origin: 'bundled', version: stagedVersion(folder) };

  const path = findProgram(name);
  return path ? { path, origin: 'PATH' } : undefined;
}

/** The file that a shell would run for this word. */
export function findProgram(word: string): string | undefined {
  const folders = /[/\\]/.test(word) ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  return folders
    .filter((folder) => folder !== '')
    .flatMap((folder) => endings.map((ending) => resolve(folder, word + ending)))
    .find(isProgram);
}

/** The words that start an installed solver, before its own arguments. */
export function launcherOf({ path }: Installation): string[] {
  return isJar(path) ? ['java', '-jar', path] : [path];
}

function isJar(path: string): boolean {
  return path.endsWith('.jar');
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function stagedVersion(folder: string): string | undefined {
  const file = join(folder, 'VERSION');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}
