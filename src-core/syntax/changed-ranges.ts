import type { ChangedRange } from '@lezer/common';
import type { ParsedFile } from './parse';

const UNINDENTED_LINES = /^\w.*/gm;

/**
 * Where `text` differs from that of `previous`. A rename changes declarations far apart, and those
 * between them are found again by their first lines, so that they need not be parsed.
 */
export function changedRanges(previous: ParsedFile, text: string): ChangedRange[] {
  const old = previous.text;
  const whole = outermostChange(old, text);
  const lines = text.slice(whole.fromB, whole.toB).matchAll(UNINDENTED_LINES);
  const starts = new Map([...lines].map(({ 0: line, index }) => [line, whole.fromB + index]));
  const ranges: ChangedRange[] = [];
  let { fromA, fromB } = whole;

  for (const { offset, syntax } of previous.declarations) {
    if (offset < fromA || offset + syntax.to > whole.toA) continue;
    const own = old.slice(offset, offset + syntax.to);
    const start = starts.get(own.split('\n', 1)[0]!) ?? -1;
    const end = start + own.length;
    if (start < fromB || end > whole.toB || text.slice(start, end) !== own) continue;
    if (old.slice(fromA, offset) !== text.slice(fromB, start))
      ranges.push({ fromA, toA: offset, fromB, toB: start });
    [fromA, fromB] = [offset + own.length, end];
  }
  return [...ranges, { ...whole, fromA, fromB }];
}

function outermostChange(old: string, text: string): ChangedRange {
  const shortest = Math.min(old.length, text.length);
  const start = matchingLength(
    shortest,
    (from, to) => old.slice(from, to) === text.slice(from, to),
  );
  const tail = (whole: string, from: number, to: number): string =>
    whole.slice(whole.length - to, whole.length - from);
  const end = matchingLength(
    shortest - start,
    (from, to) => tail(old, from, to) === tail(text, from, to),
  );
  return { fromA: start, toA: old.length - end, fromB: start, toB: text.length - end };
}

/** How far two texts are alike; comparing halves is many times quicker than comparing characters. */
function matchingLength(most: number, areAlike: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (areAlike(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
