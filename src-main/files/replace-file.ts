import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/**
 * Leaves the old file or the new one whole, and keeps permissions and symbolic links.
 * `write-file-atomic` does not serve: it takes the short write of a full disk for a success.
 */
export function replaceFile(path: string, content: string | Uint8Array, modeIfNew = 0o666): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, is written to and not replaced.
  if (old && !old.isFile()) return fs.writeFileSync(path, content);
  // Replacing by rename would otherwise overrule a file that is marked read-only.
  if (old) fs.accessSync(path, fs.constants.W_OK);

  const target = followLinks(path);
  const temporary = join(dirname(target), `.qrml-${crypto.randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, content, { flag: 'wx', mode: old?.mode ?? modeIfNew, flush: true });
    if (old) copyPermissions(old, temporary);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Also to a file that does not exist yet. */
function followLinks(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return followLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

function copyPermissions({ mode, uid, gid }: fs.Stats, path: string): void {
  const steps = [
    () => fs.chownSync(path, -1, gid),
    () => fs.chownSync(path, uid, -1),
    () => fs.chmodSync(path, mode),
  ];
  for (const step of steps) {
    try {
      step();
    } catch {
      // Not every user may give a file away, and not every file system has permissions.
    }
  }
}
