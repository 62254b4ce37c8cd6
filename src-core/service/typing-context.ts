/** Where a statement stands, by name. With nothing set, it is at the top level. */
export interface Site {
  readonly component?: string;
  readonly configuration?: string;
  /** In this type's body or, with a component, in the block of a port of this type. */
  readonly portType?: string;
  readonly isBehavior?: boolean;
}

export interface TypingContext {
  readonly site: Site;
  /** The tokens of the unfinished statement, up to the word that is being typed. */
  readonly tokens: readonly string[];
  /** What has been typed of that word. */
  readonly word: string;
}

export const PORT_KEYWORDS = ['inputs', 'outputs', 'requires', 'supports', 'provides'];

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|\d[\w]*(?:\.\d+)?|[\p{L}\p{M}\p{N}_]+|\.{1,3}|[=!<>]=|=>|&&|\|\||\n|\S/gu;
const WANTS_MORE = 'and or not div on to as by ordered runs configured forall exists'.split(' ');
const CONTINUES = 'and or div runs configured ordered when do until broadcast'.split(' ');

/**
 * Reads the text before the cursor, which starts between two statements of `outer`. A statement
 * that is being typed does not parse, so this goes by tokens alone. Gives nothing inside a
 * comment, a string, a number or a list of literals.
 */
export function typingContext(before: string, outer: Site = {}): TypingContext | undefined {
  const blocks: { site: Site; tokens: string[] }[] = [];
  let site = outer;
  let tokens: string[] = [];
  let isNewLine = false;
  let word = '';

  for (const { 0: token, index } of before.matchAll(TOKEN)) {
    const isAtCursor = index + token.length === before.length;
    if (isAtCursor && /^(\/[/*]|["\d])/.test(token)) return undefined;
    if (token.includes('\n')) isNewLine = true;
    if (/^(\n|\/[/*])/.test(token)) continue;
    if (isNewLine && isName(token) && !CONTINUES.includes(token) && mayEnd(tokens)) tokens = [];
    isNewLine = false;

    if (isAtCursor && isName(token)) word = token;
    else if (token === ';') tokens = [];
    else if (token === '{') {
      blocks.push({ site, tokens });
      site = siteInside(site, tokens);
      tokens = [];
    } else if (token === '}') {
      const block = blocks.pop();
      site = block?.site ?? outer;
      tokens = block?.tokens.at(-1) === 'enumeration' ? [...block.tokens, '}'] : [];
    } else tokens.push(token.normalize());
  }
  if (blocks.at(-1)?.tokens.at(-1) === 'enumeration') return undefined;
  return { site, tokens: isNewLine && mayEnd(tokens) ? [] : tokens, word };
}

export function isName(token: string | undefined): token is string {
  return token !== undefined && /^[\p{L}_]/u.test(token);
}

/** Whether the tokens end in an operand, so that an operator comes next. */
export function endsInOperand(tokens: readonly string[]): boolean {
  const [previous, last = ''] = [tokens.at(-2), tokens.at(-1)];
  if (previous === '.' && isName(last)) return true;
  if (last === 'in') return !endsInOperand(tokens.slice(0, -1));
  if (['on', 'to', 'as'].includes(last)) return !/^(runs|outputs|configured)$/.test(previous ?? '');
  if (last === 'minimize' || last === 'maximize' || WANTS_MORE.includes(last)) return false;
  return /^[\p{L}_\d")\]}]/u.test(last);
}

function mayEnd(tokens: readonly string[]): boolean {
  const count = (...brackets: string[]): number =>
    tokens.filter((token) => brackets.includes(token)).length;
  const endsInOrder = tokens.at(-2) === 'by';
  if (isUnfinishedPattern(tokens)) return false;
  return (endsInOperand(tokens) || endsInOrder) && count('(', '[') <= count(')', ']');
}

function isUnfinishedPattern(tokens: readonly string[]): boolean {
  if (!['requirement', 'assume'].includes(tokens[0]!) || tokens[2] !== ':') return false;
  if (['always', 'when', 'then', 'for', 'within', 'until'].includes(tokens.at(-1)!)) return true;
  const isBounded =
    tokens.includes('then') && (tokens.includes('for') || tokens.includes('within'));
  return tokens[3] === 'when' && !isBounded;
}

function siteInside(site: Site, header: readonly string[]): Site {
  const [keyword = '', name] = header[0] === 'closed' ? header.slice(1) : header;
  if (keyword === 'component' || keyword === 'system') return { component: name };
  if (keyword === 'channel' || keyword === 'budget') return { portType: name };
  if (keyword === 'behavior') return { ...site, isBehavior: true };
  if (keyword === 'configuration') return { ...site, configuration: name };
  return PORT_KEYWORDS.includes(keyword) ? { ...site, portType: name } : site;
}
