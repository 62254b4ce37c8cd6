import type { DocumentUpdate } from '@core/contract/document';
import { applyEdits } from '@core/text/apply-edits';
import type { DraftStore } from './draft-store';

const DRAFT_DELAY_MS = 300;
const DRAFT_DELAY_MS_PER_MEGABYTE = 400;

/** The text that a job works on. */
export interface Snapshot {
  readonly revision: number;
  readonly entry: string;
  readonly texts: ReadonlyMap<string, string>;
}

/** The host's copy of a window's files. While any is unsaved, it keeps a draft of them. */
export class OpenDocument {
  private last?: DocumentUpdate;
  private texts = new Map<string, string>();
  private layout?: string;
  private timer?: NodeJS.Timeout;
  private hasWarned = false;

  constructor(
    private readonly drafts: DraftStore,
    private readonly warn: (message: string) => void,
  ) {}

  get snapshot(): Snapshot {
    if (!this.last) throw new Error('No model is open.');
    return { revision: this.last.revision, entry: this.last.entry, texts: this.texts };
  }

  get entry(): string | undefined {
    return this.last?.entry;
  }

  private get isDirty(): boolean {
    return this.layout !== undefined || (this.last?.files.some((file) => file.isDirty) ?? false);
  }

  update(update: DocumentUpdate): void {
    if (update.id !== this.last?.id) this.release();
    this.drafts.open.add(update.id);
    this.texts = new Map(
      update.files.map(({ file, content }) => [
        file,
        typeof content === 'string' ? content : applyEdits(this.texts.get(file) ?? '', content),
      ]),
    );
    if (update.layout !== undefined) this.layout = update.layout ?? undefined;
    this.last = update;
    if (this.isDirty) this.timer ??= setTimeout(() => this.flush(), this.draftDelay());
    else this.flush();
  }

  /** Brings the draft up to date now. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.last) return;
    const { id, entry } = this.last;
    const files = this.last.files
      .filter(({ file, isDirty }) => isDirty || file === entry)
      .map(({ file, digest }) => ({ file, digest, text: this.texts.get(file)! }));
    try {
      if (!this.isDirty) this.drafts.discard(id);
      else this.drafts.write(id, { kind: 'unsaved', entry, files, layout: this.layout });
    } catch (error) {
      if (!this.hasWarned) this.warn(`Unsaved work has no backup. ${(error as Error).message}`);
      this.hasWarned = true;
    }
  }

  /** The user has saved the changes or given them up. */
  close(): void {
    if (this.last) this.drafts.discard(this.last.id);
    this.forget();
  }

  /** The window has gone; what it had not saved stays recoverable. */
  release(): void {
    if (this.timer) this.flush();
    this.forget();
  }

  private forget(): void {
    clearTimeout(this.timer);
    if (this.last) this.drafts.open.delete(this.last.id);
    this.timer = this.last = this.layout = undefined;
    this.texts = new Map();
  }

  private draftDelay(): number {
    const size = [...this.texts.values()].reduce((sum, text) => sum + text.length, 0);
    return DRAFT_DELAY_MS + (size / 2 ** 20) * DRAFT_DELAY_MS_PER_MEGABYTE;
  }
}
