import { unwatchFile, watchFile } from 'node:fs';

const POLL_MS = 300;

/**
 * Tells when a file may have changed. A window has few files, so it polls: that also sees files
 * that are replaced by a rename, do not exist yet, or lie on a network drive.
 */
export class FileWatcher {
  private readonly listeners = new Map<string, () => void>();

  constructor(private readonly onChange: (file: string) => void) {}

  /** Replaces the watched files. */
  watch(files: readonly string[]): void {
    for (const [file, listener] of this.listeners) {
      if (files.includes(file)) continue;
      unwatchFile(file, listener);
      this.listeners.delete(file);
    }
    for (const file of files) {
      if (this.listeners.has(file)) continue;
      const listener = (): void => this.onChange(file);
      watchFile(file, { interval: POLL_MS, persistent: false }, listener);
      this.listeners.set(file, listener);
    }
  }
}
