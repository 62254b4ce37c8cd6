import { ExternalTokenizer, type InputStream, type Stack } from '@lezer/lr';
import { impliedEnd, minus } from './qrml.grammar.terms';

/**
 * Supplies the `;` that may be left out. It looks ahead from the end of the last token, so that
 * a statement never takes in the comments that follow it.
 */
export const statementEnd = new ExternalTokenizer(
  (input, stack) => {
    if (endsHere(input, stack) && stack.canShift(impliedEnd)) input.acceptToken(impliedEnd);
  },
  { contextual: true },
);

const END_OF_INPUT = -1;
const [NEWLINE, SPACE, SLASH, STAR, CLOSING_BRACE] = [10, 32, 47, 42, 125];
const BLANK = /[\s\u0085\u200b]/;
const CONTINUES_LINE =
  /^(?:[=<>&|+*/%.,:;)\][{]|!=|(?:for|within) +\d|(?:and|or|div|when|do|until|broadcast|ordered +by|runs +on|configured +as)(?![\p{L}\p{N}_]))/u;
const CONTINUES_TYPE = /^(?:[=;]|(?:ordered|additive)\b)/;
const LONGEST_CONTINUATION = 16;

function endsHere(input: InputStream, stack: Stack): boolean {
  const { distance, crossesLine } = gapAhead(input);
  const next = input.peek(distance);
  if (next === CLOSING_BRACE || next === END_OF_INPUT) return true;
  if (crossesLine) {
    const upcoming = textAhead(input, distance);
    return upcoming.startsWith('-') ? !stack.canShift(minus) : !CONTINUES_LINE.test(upcoming);
  }
  return input.peek(-1) === CLOSING_BRACE && !CONTINUES_TYPE.test(textAhead(input, distance));
}

/** Measures the spaces and comments before the next token. */
function gapAhead(input: InputStream): { distance: number; crossesLine: boolean } {
  let crossesLine = false;
  let comment: 'line' | 'block' | undefined;
  for (let distance = 0; ; distance++) {
    const next = input.peek(distance);
    if (next === END_OF_INPUT) return { distance, crossesLine };
    if (next === NEWLINE) {
      crossesLine = true;
      if (comment === 'line') comment = undefined;
    } else if (comment === 'block' && next === STAR && input.peek(distance + 1) === SLASH) {
      comment = undefined;
      distance++;
    } else if (comment === undefined && !isBlank(next)) {
      const second = next === SLASH ? input.peek(distance + 1) : undefined;
      if (second !== SLASH && second !== STAR) return { distance, crossesLine };
      comment = second === SLASH ? 'line' : 'block';
      distance++;
    }
  }
}

function isBlank(code: number): boolean {
  return code === SPACE || ((code < SPACE || code > 127) && BLANK.test(String.fromCharCode(code)));
}

function textAhead(input: InputStream, distance: number): string {
  let text = '';
  for (let offset = 0; offset < LONGEST_CONTINUATION; offset++) {
    const code = input.peek(distance + offset);
    if (code === END_OF_INPUT) break;
    text += String.fromCharCode(code);
  }
  return text;
}
