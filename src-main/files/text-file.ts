import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_MEGABYTES } from '@core/contract/file-id';
import { normalizeText } from '@core/text/line-endings';
import { FileError, PastLimit } from './file-error';
import { replaceFile } from './replace-file';

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A file's text as the compiler and the editor hold it. Throws a `FileError`. */
export function readText(path: string): string {
  return normalizeText(readStoredText(path));
}

/** A file's text with its byte-order mark and line endings. Throws a `FileError`. */
export function readStoredText(path: string): string {
  try {
    if (statSync(path).size > MAX_FILE_MEGABYTES * 2 ** 20) {
      throw new PastLimit(`it is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
    }
    return UTF8.decode(readFileSync(path));
  } catch (cause) {
    throw new FileError('read', path, cause);
  }
}

/** Leaves the old file or the new one whole, and keeps permissions and symbolic links. */
export async function writeStoredText(path: string, stored: string | Uint8Array): Promise<void> {
  try {
    replaceFile(path, stored);
  } catch (cause) {
    throw new FileError('write', path, cause);
  }
}
