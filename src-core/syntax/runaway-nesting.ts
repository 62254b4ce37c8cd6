import { LIMITS } from '../limits';
import type { Problem } from './problem';

/** Blocks and expressions each have the limit; up to here, the tree's reader applies it exactly. */
const MOST = 2 * LIMITS.expressionNesting;

const ENDS_CHAIN = /[\n;,)\]}]/;
const MARKS = /=>|[()[\]{}!-]|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|"[^\n]*?(?:(?<!\\)(?:\\\\)*"|\n|$)/g;

/** Finds nesting far past the limit before the parser spends time and memory on it. */
export function runawayNesting(text: string): Problem | undefined {
  let [depth, prefixes, lastEnd, arrows, lastArrow] = [0, 0, 0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    prefixes = (mark === '!' || mark === '-') && index === lastEnd ? prefixes + 1 : 0;
    lastEnd = index + 1;
    if (mark === '=>') {
      arrows = ENDS_CHAIN.test(text.slice(lastArrow, index)) ? 1 : arrows + 1;
      lastArrow = index;
    }
    if (mark === '(' || mark === '[' || mark === '{') depth++;
    else if (depth > 0 && (mark === ')' || mark === ']' || mark === '}')) depth--;
    if (Math.max(depth + prefixes, arrows) > MOST) {
      const message = `Brackets and operators nest at most ${LIMITS.expressionNesting} deep.`;
      return { code: 'limit', message, from: index, to: index + 1 };
    }
  }
  return undefined;
}
