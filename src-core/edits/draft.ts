import { ChangeSet } from '@codemirror/state';
import { compile, type Compilation } from '../model/compile';
import { type Diagnostic, isError, type TextEdit } from '../model/diagnostic';
import { applyEdits } from '../text/apply-edits';

/** A model that is being edited in stages, each planned on the outcome of the one before. */
export class Draft {
  private readonly changes = new Map<string, ChangeSet>();
  private readonly texts = new Map<string, string>();
  private compiled: Compilation;
  private isCompiled = true;

  constructor(private readonly original: Compilation) {
    this.compiled = original;
    for (const [file, { text }] of original.files) this.texts.set(file, text);
  }

  get compilation(): Compilation {
    if (!this.isCompiled) {
      const read = (file: string): string | { reason: string } =>
        this.texts.get(file) ?? { reason: `Cannot read ${file}.` };
      this.compiled = compile({ entry: this.original.model.entry, read }, this.compiled);
      this.isCompiled = true;
    }
    return this.compiled;
  }

  /** The edits of all stages, counting in the original texts. */
  get edits(): TextEdit[] {
    const edits: TextEdit[] = [];
    for (const [file, changes] of this.changes) {
      changes.iterChanges((from, to, _from, _to, inserted) => {
        edits.push({ file, from, to, insert: inserted.toString() });
      });
    }
    return edits;
  }

  /** One stage. Its edits may come in any order, and deletions may overlap. */
  apply(edits: readonly TextEdit[]): void {
    for (const file of new Set(edits.map((edit) => edit.file))) {
      const own = edits.filter((edit) => edit.file === file).sort((a, b) => a.from - b.from);
      const text = this.texts.get(file)!;
      const changes = ChangeSet.of(own, text.length, '\n');
      const merged: TextEdit[] = [];
      changes.iterChanges((from, to, _from, _to, inserted) => {
        merged.push({ file, from, to, insert: inserted.toString() });
      });
      this.texts.set(file, applyEdits(text, merged));
      this.changes.set(file, this.changes.get(file)?.compose(changes) ?? changes);
      this.isCompiled = false;
    }
  }

  /** The errors that the original did not have. */
  newErrors(): Diagnostic[] {
    const known = new Set<string>();
    for (const { file, from, code } of this.original.diagnostics) {
      known.add(`${file} ${this.changes.get(file)?.mapPos(from, 1) ?? from} ${code}`);
      known.add(`${file} ${this.changes.get(file)?.mapPos(from, -1) ?? from} ${code}`);
    }
    return this.compilation.diagnostics.filter(
      (found) => isError(found) && !known.has(`${found.file} ${found.from} ${found.code}`),
    );
  }

  /** Whether a finding touches text that this draft wrote. */
  isInNewText({ file, from, to }: Diagnostic): boolean {
    let isInside = false;
    this.changes.get(file)?.iterChangedRanges((_from, _to, start, end) => {
      isInside ||= start < end && from < end && to > start;
    });
    return isInside;
  }
}
