import type { Edit } from '../contract/document';

/** The edits may come in any order; all count in `text` as it is, and none overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let edited = '';
  let end = 0;
  for (const { from, to, insert } of [...edits].sort((a, b) => a.from - b.from || a.to - b.to)) {
    edited += text.slice(end, from) + insert;
    end = to;
  }
  return edited + text.slice(end);
}
