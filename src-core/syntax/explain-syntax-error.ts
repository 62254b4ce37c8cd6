import type { SyntaxNode } from '@lezer/common';
import {
  BEHAVIOR_KEYWORDS,
  DECLARATION_KEYWORDS,
  INNER_KEYWORDS,
  MEMBER_KEYWORDS,
  RESERVED_WORDS,
} from './keywords';
import { expectedInDynamics } from './expected-in-dynamics';
import { type Fix, type Problem, replacement } from './problem';
import type { Span } from './span';
import { suggest } from './suggest';

/** Names the likely cause of the error node, since the parser only says where it stumbled. */
export function explainSyntaxError(error: SyntaxNode, text: string): Problem {
  const site = siteOf(error, text);
  for (const cause of CAUSES) {
    const problem = cause(site);
    if (problem) return problem;
  }
  return problemAt(site.found, `Unexpected ${quoted(site.found)}.`);
}

interface Token extends Span {
  readonly text: string;
}

interface Site {
  readonly text: string;
  /** The token at which the parser stumbled; empty at the end of the file. */
  readonly found: Token;
  /** The tokens of its statement that lead up to it. */
  readonly before: readonly Token[];
  readonly isTopLevel: boolean;
}

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|[\p{L}\p{M}\p{N}_]+|\/\*|[<>=!:]=|[=-]>|&&|\|\||\.{2,3}|[^\s\u200b]/gu;
const WORD = /^[\p{L}_]/u;
const STATEMENT_PARENTS = new Set(['Source', 'Body']);

function* tokensFrom(text: string, start: number): Generator<Token> {
  const pattern = new RegExp(TOKEN);
  pattern.lastIndex = start;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const isComment = /^\/\/|^\/\*./s.test(match[0]);
    if (!isComment) yield { text: match[0], from: match.index, to: pattern.lastIndex };
  }
}

function siteOf(error: SyntaxNode, text: string): Site {
  let statement = error;
  while (statement.parent && !STATEMENT_PARENTS.has(statement.parent.name)) {
    statement = statement.parent;
  }
  const before: Token[] = [];
  let found: Token = { text: '', from: text.length, to: text.length };
  for (const token of tokensFrom(text, statement.from)) {
    if (token.to > error.from) {
      found = token;
      break;
    }
    before.push(token);
  }
  return { text, found, before, isTopLevel: statement.parent?.name !== 'Body' };
}

function problemAt({ from, to }: Span, message: string, fix?: Fix): Problem {
  return { code: 'syntax', message, from, to, fix };
}

function quoted(token: Token): string {
  return token.text === '' ? 'end of file' : `'${token.text.slice(0, 40)}'`;
}

const LOOKALIKES = new Map(
  Object.entries({
    '≤': '<=',
    '≥': '>=',
    '≠': '!=',
    '×': '*',
    '·': '*',
    '÷': '/',
    '−': '-',
    '–': '-',
    '—': '-',
    '…': '...',
    '⇒': '=>',
    '→': '->',
    '∧': '&&',
    '∨': '||',
    '¬': '!',
    '|': '||',
    '#': '//',
  }),
);

function wrongQuotes({ text, found }: Site): Problem | undefined {
  if (found.text === '"') return problemAt(found, 'This string is not closed on its line.');
  if (!/^[“”„‘’'«]$/.test(found.text)) return undefined;
  const match = /^.([^“”‘’'"»\n]*)[“”‘’'"»]/.exec(text.slice(found.from, found.from + 1000));
  const span = { from: found.from, to: found.from + (match?.[0].length ?? 1) };
  const fix = replacement(span, match ? `"${match[1]}"` : '"', 'Use straight double quotes');
  return problemAt(span, `A string takes straight double quotes ("), not ${found.text}.`, fix);
}

function wrongCharacter({ found }: Site): Problem | undefined {
  if (found.text === '/*') return problemAt(found, "This comment is never closed with '*/'.");
  if (/^[\p{Cc}\p{Cf}]$/u.test(found.text)) {
    const code = found.text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    const message = `An invisible control character (U+${code}) stands here.`;
    return problemAt(found, message, replacement(found, '', 'Remove it'));
  }
  const meant = LOOKALIKES.get(found.text);
  if (meant === undefined) return undefined;
  return problemAt(found, `Write '${meant}' for '${found.text}'.`, replacement(found, meant));
}

function wrongNumber({ text, found, before }: Site): Problem | undefined {
  const last = before.at(-1);
  const followsNumber = last !== undefined && /^\d+$/.test(last.text);
  const digitFollows = /\d/.test(text.charAt(found.to));
  if (found.text === ',' && followsNumber && last.to === found.from && digitFollows) {
    const message = 'A number takes a decimal point, not a comma, and has no thousands separator.';
    const mayBeThousands = /^\d{3}\b/.test(text.slice(found.to, found.to + 4));
    return problemAt(found, message, mayBeThousands ? undefined : replacement(found, '.'));
  }
  if (found.text === '.' && digitFollows && !WORD.test(last?.text ?? '')) {
    return problemAt(found, 'A number needs a digit before its point.', replacement(found, '0.'));
  }
  if (/^\d+\p{L}/u.test(found.text)) {
    return problemAt(
      found,
      `${quoted(found)} is neither a name nor a number; numbers have no units.`,
    );
  }
  return undefined;
}

const KEYWORDS = new Set([
  ...DECLARATION_KEYWORDS,
  ...MEMBER_KEYWORDS,
  ...BEHAVIOR_KEYWORDS,
  ...INNER_KEYWORDS,
  ...RESERVED_WORDS,
]);

function wrongKeyword({ found, before, isTopLevel }: Site): Problem | undefined {
  const [first = found] = before;
  if (first.text === 'behaviour' && before.length <= 1)
    return problemAt(first, "The keyword is spelled 'behavior'.", replacement(first, 'behavior'));
  const starters = isTopLevel ? DECLARATION_KEYWORDS : [...MEMBER_KEYWORDS, ...BEHAVIOR_KEYWORDS];
  const startsBadly = before.length <= 1 && WORD.test(first.text) && !KEYWORDS.has(first.text);
  const miscased = (startsBadly ? [first, found] : [found, ...before.slice(-1)]).find(
    ({ text }) => !KEYWORDS.has(text) && KEYWORDS.has(text.toLowerCase()),
  );
  if (miscased) {
    const meant = miscased.text.toLowerCase();
    return problemAt(
      miscased,
      `Keywords are lower case: '${meant}'.`,
      replacement(miscased, meant),
    );
  }
  const meant = startsBadly && WORD.test(found.text) ? suggest(first.text, starters) : undefined;
  if (meant === undefined) return undefined;
  const message = `Unknown keyword ${quoted(first)}. Did you mean '${meant}'?`;
  return problemAt(first, message, replacement(first, meant));
}

function orderWithoutType({ found, before }: Site): Problem | undefined {
  const [role, name] = before;
  const isUntyped = before.length === 2 && /^(?:property|quality|parameter)$/.test(role!.text);
  if (!isUntyped || !/^(?:ordered|additive)$/.test(found.text)) return undefined;
  const fix = replacement({ from: name!.to, to: name!.to }, ' : integer', "Add ': integer'");
  return problemAt(found, `${quoted(found)} follows a type, such as ': integer' or ': real'.`, fix);
}

function strayAtTopLevel({ found, before, isTopLevel }: Site): Problem | undefined {
  if (!isTopLevel || before.length > 0) return undefined;
  if (found.text === '}') {
    return problemAt(found, "This '}' closes nothing.", replacement(found, '', "Remove the '}'"));
  }
  const expected = 'component, system, channel, budget, typedef, const or import';
  return problemAt(found, `Expected a declaration (${expected}) but found ${quoted(found)}.`);
}

const EXPECTED_AFTER = new Map(
  Object.entries({
    runs: "'on'",
    configured: "'as'",
    ordered: "'by'",
    as: "a configuration's name",
    by: "'<=', '>=', '=' or an order such as 'a < b'",
    import: 'a file name in double quotes',
    closed: "'system'",
    '.': 'a name',
    on: 'a port',
    to: 'a port',
    any: "'['",
  }),
);
const OPERATOR = /^(?:[-+*/%=<>!&|(,[]|[<>=!]=|=>|&&|\|\||\.\.|and|or|not|div|minimize|maximize)$/;
const NAMED_BY =
  /^(?:const|typedef|channel|budget|component|system|configuration|property|quality|parameter|signal|var|constraint|forall|exists)$/;
const PORT_KEYWORD = /^(?:inputs|outputs|requires|supports|provides)$/;

function expectation({ before, isTopLevel }: Site): string | undefined {
  const words = before.map(({ text }) => text);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (PORT_KEYWORD.test(first) && words.length <= 2) {
    return words.length === 1 ? "the port's type" : "the port's name";
  }
  const inDynamics = OPERATOR.test(last) ? undefined : expectedInDynamics(words);
  if (inDynamics) return inDynamics;
  if (last === 'outputs' && words.length > 1) return "'to'";
  if (last === ':') return /^(?:constraint|forall|exists)$/.test(first) ? 'a predicate' : 'a type';
  if (OPERATOR.test(last)) return 'a value';
  if (NAMED_BY.test(last) && words.length <= 2) return 'a name';
  if (last === 'in' && words.at(-2) !== '.')
    return "a list such as '[1, 2]' or a range such as '1..5'";
  if (EXPECTED_AFTER.has(last) && (last === '.' || words.at(-2) !== '.'))
    return EXPECTED_AFTER.get(last);
  const count = (token: string): number => words.filter((word) => word === token).length;
  if (count('(') > count(')')) return "')'";
  if (count('[') > count(']')) return "',' or ']'";
  if (/^(?:forall|exists|constraint)$/.test(first) && !words.includes(':')) return "':'";
  if (first === 'const' && words.length === 2) return "'='";
  if (first === 'typedef' && words.length === 2) return 'a type';
  const opensBody =
    first === 'configuration' || (isTopLevel && !/^(?:const|typedef|import)$/.test(first));
  return opensBody && !words.includes('{') ? "'{'" : undefined;
}

function somethingExpected(site: Site): Problem | undefined {
  const { text, found, before } = site;
  const last = before.at(-1);
  if (!last) return undefined;
  const expected = expectation(site);
  if (expected?.endsWith('name') && RESERVED_WORDS.includes(found.text)) {
    return problemAt(found, `${quoted(found)} is reserved and cannot be a name.`);
  }
  if (expected) {
    const isOnLaterLine = found.text === '' || text.slice(last.to, found.from).includes('\n');
    const message = `Expected ${expected} after ${quoted(last)} but found ${quoted(found)}.`;
    return problemAt(isOnLaterLine ? last : found, message);
  }
  if (!WORD.test(found.text)) return undefined;
  const fix = replacement({ from: last.to, to: last.to }, ';', "Add ';'");
  const message = `Expected ';' or an operator before ${quoted(found)}.`;
  return problemAt(found, message, MEMBER_KEYWORDS.includes(found.text) ? fix : undefined);
}

const CAUSES = [
  wrongQuotes,
  wrongCharacter,
  wrongNumber,
  wrongKeyword,
  orderWithoutType,
  strayAtTopLevel,
  somethingExpected,
];
