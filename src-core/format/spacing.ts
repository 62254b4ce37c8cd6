import type { Piece } from './pieces';

const CLINGS_LEFT = new Set([';', ',', ')', ']', '.', '..']);
const CLINGS_RIGHT = new Set(['(', '[', '.', '..']);

/** What stands between two pieces on one line. */
export function spaceBetween(left: Piece, right: Piece): '' | ' ' {
  return clings(left, right) ? '' : ' ';
}

function clings(left: Piece, right: Piece): boolean {
  if (CLINGS_LEFT.has(right.type)) return true;
  if (right.isComment) return false;
  if (CLINGS_RIGHT.has(left.type) || left.type === '!') return true;
  if (left.type === '-' && left.parent === 'Negative') return true;
  if (left.type === '{' && (left.parent !== 'Body' || right.type === '}')) return true;
  switch (right.type) {
    case '}':
      return right.parent !== 'Body';
    case '(':
      return ['Call', 'Interaction', 'Never'].includes(right.parent);
    case '[':
      return right.parent !== 'List';
    case ':':
      return right.parent !== 'Property' && right.parent !== 'Field';
    default:
      return false;
  }
}
