import { realpathSync } from 'node:fs';

/** The same for all names of one file. */
export function identify(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return file;
  }
}
