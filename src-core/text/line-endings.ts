import { diffArrays } from 'diff';

const BYTE_ORDER_MARK = '\uFEFF';
const LINE_ENDING = /\r\n?|\n/g;
/** Past this many changed lines, matching them up would hold up a save. */
const MAX_MATCHED_EDITS = 2000;

/** The text that spans index: LF endings and no byte-order mark. */
export function normalizeText(stored: string): string {
  return stored.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/**
 * Spells `text` the way that `stored`, its earlier version, was spelled: with its byte-order mark
 * and each surviving line's ending. New lines take the commonest ending.
 */
export function restoreText(text: string, stored: string): string {
  const mark = stored.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const endings = stored.match(LINE_ENDING) ?? [];
  const usual = commonest(endings) ?? '\n';
  if (endings.every((ending) => ending === usual)) return mark + text.replaceAll('\n', usual);

  const lines = text.split('\n');
  const sources = matchLines(normalizeText(stored).split('\n'), lines);
  let previous = '';
  const spelled = lines.map((line, index) => {
    if (index === lines.length - 1) return line;
    const ending = endings[sources[index] ?? -1] ?? usual;
    // A lone CR before an empty line's LF would read back as one ending.
    previous = previous === '\r' && line === '' && ending === '\n' ? '\r' : ending;
    return line + previous;
  });
  return mark + spelled.join('');
}

/** For each line of `after`, the line of `before` that it is or replaces. */
function matchLines(before: string[], after: string[]): (number | undefined)[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_MATCHED_EDITS });
  if (!parts) return after.map((_, index) => index);

  const sources: (number | undefined)[] = [];
  let next = 0;
  let replaced = 0;
  for (const { added, removed, count } of parts) {
    for (let line = 0; line < count && !removed; line++) {
      if (!added) sources.push(next + line);
      else sources.push(line < replaced ? next - replaced + line : undefined);
    }
    replaced = removed ? count : 0;
    if (!added) next += count;
  }
  return sources;
}

function commonest(endings: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const ending of endings) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
