import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { draft, type Draft, type DraftSummary } from '@core/contract/document';
import { readJson, writeJson } from './json-file';

/** Unsaved work, one file a document, kept until it is saved or discarded. */
export class DraftStore {
  /** The documents that windows of this process have open. */
  readonly open = new Set<string>();

  constructor(private readonly folder: string) {}

  write(id: string, content: Omit<Draft, 'version' | 'savedAt' | 'pid'>): void {
    writeJson(this.pathOf(id), { version: 1, savedAt: Date.now(), pid: process.pid, ...content });
  }

  read(id: string): Draft | undefined {
    return draft.safeParse(readJson(this.pathOf(id))).data;
  }

  discard(id: string): void {
    if (existsSync(this.pathOf(id))) rmSync(this.pathOf(id));
  }

  /** Newest first. */
  list(): DraftSummary[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => basename(name, '.json'))
      .filter((id) => !this.open.has(id))
      .flatMap((id) => this.summarize(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  private summarize(id: string): DraftSummary | undefined {
    const found = this.read(id);
    if (!found) return undefined;
    const { kind, entry, savedAt, pid } = found;
    return { id, kind, entry, savedAt, mayBeInUse: pid !== process.pid && isRunning(pid) };
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
