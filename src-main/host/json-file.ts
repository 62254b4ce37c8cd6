import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { normalizeText } from '@core/text/line-endings';
import { FileError } from '../files/file-error';
import { replaceFile } from '../files/replace-file';

/** Nothing if the file is missing or damaged. */
export function readJson(path: string): unknown {
  try {
    return JSON.parse(normalizeText(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Synchronous, so that it can finish while the process ends. Only the user can read the file. */
export function writeJson(path: string, value: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    replaceFile(path, `${JSON.stringify(value, null, 2)}\n`, 0o600);
  } catch (cause) {
    throw new FileError('write', path, cause);
  }
}
