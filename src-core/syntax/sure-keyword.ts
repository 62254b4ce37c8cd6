import { ExternalTokenizer, type InputStream } from '@lezer/lr';
import {
  sureComponent,
  sureConfiguration,
  sureName,
  sureProperty,
  sureQuality,
} from './qrml.grammar.terms';

const SPACE = 32;
const KEYWORDS = Object.entries({
  component: sureComponent,
  configuration: sureConfiguration,
  property: sureProperty,
  quality: sureQuality,
});
/** What may follow a name at the start of a predicate. */
const INFIX_STARTS = ['in', 'and', 'or', 'div', 'runs', 'outputs', 'configured', 'at'];

/**
 * Keywords are legal names, so the parser tries both readings of each. For the commonest, a name
 * that follows on the same line settles it, which saves a fifth of the time on a large model.
 */
export const sureKeyword = new ExternalTokenizer((input) => {
  for (const [word, term] of KEYWORDS) {
    if (!isAhead(input, 0, word) || input.peek(word.length) !== SPACE) continue;
    const next = word.length + 1;
    const isName =
      isLetter(input.peek(next)) && !INFIX_STARTS.some((infix) => isAhead(input, next, infix));
    if (isName) input.acceptToken(term, word.length);
    // `component in [2]` would otherwise declare an array of a component named `in`.
    else if (isAhead(input, next, 'in [')) input.acceptToken(sureName, word.length);
    return;
  }
});

function isAhead(input: InputStream, distance: number, word: string): boolean {
  for (let at = 0; at < word.length; at++) {
    if (input.peek(distance + at) !== word.charCodeAt(at)) return false;
  }
  return true;
}

function isLetter(code: number): boolean {
  return (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}
