import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, realpathSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { FileContent, FolderEntry, Params, Result } from '@core/contract/calls';
import { EXAMPLES_FOLDER, isOnDisk } from '@core/contract/file-id';
import { FileError } from '../files/file-error';
import { identify } from '../files/identify';
import { readStoredText, writeStoredText } from '../files/text-file';
import { APP_FILES } from './app-files';

export function fileIdOf(path: string): string {
  return resolve(path).replaceAll(sep, '/');
}

/** The files that one window may reach: the examples to read, and `boundary` or else everything. */
export class Disk {
  constructor(private readonly boundary?: string) {}

  reaches(file: string): boolean {
    if (this.boundary === undefined || !isOnDisk(file)) return isOnDisk(file);
    // After a symbolic link, `..` leads elsewhere than it reads.
    return !file.split(/[/\\]/).includes('..') && contains(this.boundary, file);
  }

  read(file: string): FileContent {
    const path = this.examplePath(file) ?? (this.reaches(file) ? file : undefined);
    if (path === undefined) return { kind: 'unreadable', reason: this.whyUnreachable(file) };
    try {
      const stored = readStoredText(path);
      return { kind: 'text', stored, digest: digestOf(stored), identity: fileIdOf(identify(path)) };
    } catch (error) {
      const { isMissing, reason } = error as FileError;
      return { kind: isMissing ? 'missing' : 'unreadable', reason };
    }
  }

  async write({ file, stored, replaces }: Params<'writeFile'>): Promise<Result<'writeFile'>> {
    this.mustReach(file);
    const digest = digestOf(stored);
    if (replaces !== undefined) {
      const found = this.read(file);
      if (found.kind === 'text' && found.digest === digest) return { kind: 'written', digest };
      const isExpected = found.kind === 'text' ? found.digest === replaces : !existsSync(file);
      if (!isExpected) return { kind: 'changed-on-disk' };
    }
    await writeStoredText(file, stored);
    return { kind: 'written', digest };
  }

  writeBytes(file: string, bytes: Uint8Array): Promise<void> {
    this.mustReach(file);
    return writeStoredText(file, bytes);
  }

  setAside(file: string): string {
    this.mustReach(file);
    let target = `${file}.bak`;
    for (let copy = 2; existsSync(target); copy++) target = `${file}.${copy}.bak`;
    try {
      renameSync(file, target);
    } catch (cause) {
      throw new FileError('write', file, cause);
    }
    return basename(target);
  }

  list(folder: string): FolderEntry[] {
    this.mustReach(folder);
    try {
      return readdirSync(folder)
        .filter((name) => !name.startsWith('.') && this.reaches(`${folder}/${name}`))
        .map((name) => ({ name, isFolder: isFolder(join(folder, name)) }));
    } catch (cause) {
      throw new FileError('read', folder, cause);
    }
  }

  private examplePath(file: string): string | undefined {
    if (!file.startsWith(`${EXAMPLES_FOLDER}/`)) return undefined;
    const path = join(APP_FILES.examples, file.slice(EXAMPLES_FOLDER.length));
    return contains(APP_FILES.examples, path) ? path : undefined;
  }

  private mustReach(file: string): void {
    if (this.reaches(file)) return;
    throw new Error(`Cannot use ${basename(file)}: ${this.whyUnreachable(file)}.`);
  }

  private whyUnreachable(file: string): string {
    return isOnDisk(file)
      ? 'it is outside the folder that the studio was started for (--folder sets another)'
      : 'the model has no folder until it is saved';
  }
}

function digestOf(stored: string): string {
  return createHash('sha256').update(stored).digest('hex');
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function contains(folder: string, path: string): boolean {
  try {
    const way = relative(realPathOf(folder), realPathOf(path));
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  } catch {
    return false;
  }
}

/** Follows symbolic links as far as the path exists; throws on one that leads nowhere. */
function realPathOf(path: string): string {
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  if (exists || dirname(path) === path) return realpathSync.native(path);
  return join(realPathOf(dirname(path)), basename(path));
}
