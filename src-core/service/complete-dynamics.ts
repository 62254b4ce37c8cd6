import { MICROSECONDS_IN } from '../model/duration';
import type { Scope } from '../model/scope';
import { completeExpression, componentBefore, withBinder } from './complete-expression';
import { keywords, locationsOf, type Proposal, readableIn } from './proposal';
import { endsInOperand, isName } from './typing-context';

export const DYNAMICS_KEYWORDS =
  'tick requirement assume interaction never location final on step'.split(' ');

/** A keyword and the tokens up to the next. */
interface Clause {
  readonly keyword: string;
  readonly tokens: string[];
}

/** What can follow `tokens`, which start with one of the `DYNAMICS_KEYWORDS`. */
export function completeDynamics(outer: Scope, tokens: readonly string[]): Proposal[] {
  const [first] = tokens;
  if (first === 'tick') return completeDuration(outer, tokens.slice(1), []);
  if (first === 'final')
    return isName(tokens.at(-1)) && tokens.length > 1 ? [] : locationsOf(outer.component);
  const colon = tokens.indexOf(':');
  if (colon < 0) return completeBinders(outer, tokens);

  const header = tokens.slice(2, colon);
  const binders = header.filter((_, at) => isBinderAt(header, at));
  const scope = binders.reduce(withBinder, outer);
  const body = tokens.slice(colon + 1);
  if (first === 'requirement' || first === 'assume') return completePattern(scope, body);
  if (first === 'never') return completeIn('behavior', scope, body, []);
  return completeEffect(scope, body, first === 'interaction');
}

function isBinderAt(header: readonly string[], at: number): boolean {
  return isName(header[at]) && ['(', ','].includes(header[at - 1] ?? '');
}

function completeBinders(scope: Scope, tokens: readonly string[]): Proposal[] {
  if (!tokens.includes('(') || tokens.at(-1) === ')') return [];
  const group = tokens.slice(Math.max(tokens.indexOf('('), tokens.lastIndexOf(',')) + 1);
  if (group.length === 0 || (group.length > 2 && endsInOperand(group))) return [];
  return completeExpression(scope, ['forall', ...group]);
}

/** A word leads a clause in only where an operator could stand. */
function clausesOf(tokens: readonly string[], words: readonly string[]): Clause[] {
  const clauses: Clause[] = [{ keyword: '', tokens: [] }];
  for (const token of tokens) {
    const current = clauses.at(-1)!.tokens;
    if (words.includes(token) && endsInOperand(current))
      clauses.push({ keyword: token, tokens: [] });
    else current.push(token);
  }
  return clauses;
}

function completePattern(scope: Scope, [opening, ...rest]: readonly string[]): Proposal[] {
  if (opening === undefined) return keywords('always', 'when');
  if (opening === 'always') return completeIn('requirement', scope, rest, []);
  const clauses = clausesOf(rest, ['for', 'then', 'within', 'until']);
  const { keyword, tokens } = clauses.at(-1)!;
  const hasResponse = clauses.some((clause) => clause.keyword === 'then');
  if (keyword === 'within') return completeDuration(scope, tokens, []);
  if (keyword === 'for') return completeDuration(scope, tokens, [hasResponse ? 'until' : 'then']);
  const bounds = clauses[1]?.keyword === 'for' ? ['for'] : ['within', 'for'];
  const next = keyword === '' ? ['then', 'for'] : keyword === 'then' ? bounds : [];
  return completeIn('requirement', scope, tokens, next);
}

function completeDuration(
  { definitions }: Scope,
  tokens: readonly string[],
  next: readonly string[],
): Proposal[] {
  if (!endsInOperand(tokens)) {
    const all = completeExpression({ definitions }, tokens);
    return all.filter(({ kind, detail }) => kind === 'constant' && detail);
  }
  const hasUnit = /^\d+\p{L}+$/u.test(tokens.at(-1)!) || endsInOperand(tokens.slice(0, -1));
  return keywords(...(hasUnit ? [] : MICROSECONDS_IN.keys()), ...next);
}

function completeEffect(scope: Scope, body: readonly string[], isInteraction: boolean): Proposal[] {
  const { keyword, tokens } = clausesOf(body, ['broadcast', 'when', 'do']).at(-1)!;
  if (keyword === 'when') return completeIn('behavior', scope, tokens, ['do']);
  const item = tokens.slice(tokens.lastIndexOf(',') + 1);
  if (keyword === 'do') {
    if (item.includes(':'))
      return completeIn(
        'behavior',
        scope,
        item.filter((token) => token !== ':'),
        [],
      );
    return endsInOperand(item)
      ? []
      : pathsTo(scope, item).filter(({ kind, varies }) => kind === 'component' || varies === 'var');
  }
  if (!isInteraction) {
    if (!endsInOperand(tokens)) return locationsOf(scope.component);
    return tokens.includes('>') ? keywords('when', 'do') : [];
  }
  if (endsInOperand(item)) return keywords(...(keyword === '' ? ['broadcast'] : []), 'when', 'do');
  if (item.lastIndexOf('[') > item.lastIndexOf(']')) return completeExpression(scope, item);
  const holder = item.length === 0 ? scope.component : componentBefore(scope, item.slice(0, -1));
  const events = [...(holder?.events ?? [])].filter(([, { isOffered }]) => isOffered);
  return [
    ...events.map(([label]): Proposal => ({ label, kind: 'function', detail: 'event' })),
    ...pathsTo(scope, item).filter(({ kind }) => kind === 'component'),
  ];
}

function pathsTo(scope: Scope, tokens: readonly string[]): Proposal[] {
  return readableIn('behavior', completeExpression(scope, tokens));
}

/** A predicate or a value, after which the `next` keywords may come. */
function completeIn(
  subject: 'requirement' | 'behavior',
  scope: Scope,
  tokens: readonly string[],
  next: readonly string[],
): Proposal[] {
  const proposals = readableIn(subject, completeExpression(scope, tokens));
  const isWhole = endsInOperand(tokens) && proposals.some(({ label }) => label === 'and');
  return isWhole ? [...keywords(...next), ...proposals] : proposals;
}
