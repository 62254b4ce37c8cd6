import { diffLines } from 'diff';
import type { Edit } from '../contract/document';

/** Past this many changed lines, one replacement of everything serves as well. */
const MAX_MATCHED_EDITS = 500;

/** Ascending edits of whole lines that turn `before` into `after`. */
export function editsBetween(before: string, after: string): Edit[] {
  const parts = diffLines(before, after, { maxEditLength: MAX_MATCHED_EDITS });
  if (!parts) return [{ from: 0, to: before.length, insert: after }];

  const edits: Edit[] = [];
  let from = 0;
  for (const { added, removed, value } of parts) {
    const to = added ? from : from + value.length;
    if (added || removed) edits.push({ from, to, insert: added ? value : '' });
    from = to;
  }
  return edits;
}
