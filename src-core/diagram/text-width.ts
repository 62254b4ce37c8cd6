const NARROW = /[ijlI.,:;!|'’· ]/;
const SLIM = /[frt1()[\]/-]/;
const WIDE = /[mwMW…%]|[\u2e80-\u{10ffff}]/u;

/** Close to the width in the studio's font, and the same wherever it is computed. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

export function truncate(text: string, size: number, room: number): string {
  if (textWidth(text, size) <= room) return text;
  let kept = '';
  let left = room / size - emsOf('…');
  for (const character of text) {
    left -= emsOf(character);
    if (left < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

const known = new Map<string, number>();

function emsOf(character: string): number {
  if (!known.has(character)) known.set(character, estimate(character));
  return known.get(character)!;
}

function estimate(character: string): number {
  if (NARROW.test(character)) return 0.28;
  if (SLIM.test(character)) return 0.41;
  if (WIDE.test(character)) return 0.95;
  if (/\p{Lu}/u.test(character)) return 0.7;
  return /\d/.test(character) ? 0.63 : 0.59;
}
