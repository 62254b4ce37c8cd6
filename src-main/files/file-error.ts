import { basename } from 'node:path';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'it is larger than the disk allows',
  EDQUOT: 'the disk quota is used up',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8 and try again',
};

/** The cause of a `FileError` that is our own refusal. */
export class PastLimit extends Error {}

/** A failed read or write, with a message for the user. */
export class FileError extends Error {
  /** The cause alone, such as "the disk is full". */
  readonly reason: string;
  readonly isMissing: boolean;
  readonly isPastLimit: boolean;

  constructor(action: 'read' | 'write', path: string, cause: unknown) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const reason = CAUSES[code] ?? message;
    super(`Cannot ${action} ${basename(path)}: ${reason}.`, { cause });
    this.reason = reason;
    this.isMissing = code === 'ENOENT' || code === 'ENOTDIR';
    this.isPastLimit = cause instanceof PastLimit;
  }
}
