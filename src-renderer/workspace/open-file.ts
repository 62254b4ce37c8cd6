import { type ChangeSet, Text } from '@codemirror/state';
import type { Edit } from '@core/contract/document';
import { applyEdits } from '@core/text/apply-edits';
import { normalizeText } from '@core/text/line-endings';

/** A file as it was last read or written. */
export interface SavedVersion {
  readonly text: Text;
  /** With its byte-order mark and line endings. */
  readonly stored: string;
  /** Absent for a file that has never been written. */
  readonly digest?: string;
}

export interface OpenFile {
  readonly text: Text;
  readonly saved: SavedVersion;
  /** The same for all names of one file on disk. */
  readonly identity?: string;
  /** Removed from disk by another program, so this is the only copy. */
  readonly isOrphaned?: boolean;
}

const strings = new WeakMap<Text, string>();

export function openFile(stored: string, digest?: string, identity?: string): OpenFile {
  const text = textFrom(normalizeText(stored));
  return { text, saved: { text, stored, digest }, identity };
}

export function hasUnsavedText({ text, saved, isOrphaned = false }: OpenFile): boolean {
  return isOrphaned || !text.eq(saved.text);
}

export function textFrom(string: string): Text {
  const text = Text.of(string.split('\n'));
  strings.set(text, string);
  return text;
}

/** Splices the string along with the text, which is far quicker than joining all its lines anew. */
export function changedText(text: Text, changes: ChangeSet): Text {
  const changed = changes.apply(text);
  strings.set(changed, applyEdits(stringOf(text), editsOf(changes)));
  return changed;
}

export function editsOf(changes: ChangeSet | undefined): Edit[] {
  const edits: Edit[] = [];
  changes?.iterChanges((from, to, _from, _to, text) => edits.push({ from, to, insert: `${text}` }));
  return edits;
}

/** The same string each time, so that comparing an unchanged file costs nothing. */
export function stringOf(text: Text): string {
  if (!strings.has(text)) strings.set(text, text.toString());
  return strings.get(text)!;
}
