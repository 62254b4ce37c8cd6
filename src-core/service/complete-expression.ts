import { FUNCTIONS } from '../model/check-number';
import { isConsumer, type LinkEnd, linkFault } from '../model/link-rules';
import { isBudgetDirection } from '../model/model';
import type { ComponentOutline } from '../model/outline';
import {
  insideOf,
  lookInside,
  lookUp,
  type Meaning,
  meaningsOf,
  namesInScope,
  namesInside,
  type Scope,
} from '../model/scope';
import type { Name } from '../syntax/ast';
import { literalsOf } from './binding';
import { BUILT_IN_NOTES } from './built-in-notes';
import { keywords, locationsOf, type Proposal, proposalOf } from './proposal';
import { endsInOperand, isName } from './typing-context';

type Named = readonly [label: string, meaning: Meaning];

/** The path that some tokens end in. `meaning` is absent if there is none, or it means nothing. */
interface TrailingPath {
  readonly before: readonly string[];
  readonly length: number;
  readonly meaning?: Meaning;
}

const COMPARATOR = /^([=!<>]=|[=<>])$/;
const STARTS_PREDICATE = /^(|[(:!]|=>|&&?|\|\||and|or|not)$/;

/** What can follow `tokens`, the start of a predicate or a value. */
export function completeExpression(outer: Scope, tokens: readonly string[]): Proposal[] {
  const scope = withBinders(outer, tokens);
  const { definitions } = scope;
  const [previous, last = ''] = [tokens.at(-2), tokens.at(-1)];
  if (isQuantifier(last)) return [];
  if (isQuantifier(previous)) return keywords('in');
  if (previous === 'configured' && last === 'as') return configurationsOf(scope, tokens);
  const located = locatedInstance(scope, tokens);
  if (located) return isName(last) && last !== 'at' ? keywords('and', 'or') : locationsOf(located);
  if (last === 'runs') return keywords('on');
  if (last === 'configured') return keywords('as');
  if (last === 'outputs' && endsInOperand(tokens.slice(0, -1))) return keywords('to');
  if (endsInOperand(tokens)) return operatorsAfter(scope, tokens);

  const path = last === '.' ? trailingPath(scope, tokens.slice(0, -1)) : undefined;
  const before = path?.before ?? tokens;
  const named: Named[] = path
    ? inside(scope, path.meaning)
    : namesInScope(scope).map((name) => [name, lookUp(scope, name)!]);
  const propose = (chosen: readonly Named[]): Proposal[] =>
    chosen.map(([label, meaning]) => proposalOf(definitions, label, meaning));

  const verb = before.slice(-2).join(' ');
  if (verb === 'runs on' || verb === 'outputs to') {
    const start = trailingPath(scope, before.slice(0, -2));
    return propose(linkEnds(scope, named, !path, endOf(start.meaning, start.length === 1)));
  }
  if (isQuantifier(before.at(-3))) {
    const isWanted = ([, meaning]: Named): boolean =>
      before.at(-1) === 'in' ? leadsToArray(meaning) : meaning.kind === 'binder';
    return propose(named.filter(isWanted));
  }
  if (path) return propose(named);

  const expected = literalsOf(definitions, comparedValue(scope, tokens));
  const isLiteral = ([, meaning]: Named): boolean => meaning.kind === 'literal';
  const others = named.filter((one) => !isLiteral(one));
  if (expected) {
    const literals = expected.map((name): Named => [name, { kind: 'literal', name }]);
    return propose([...literals, ...others]);
  }
  const isInBody = scope.component !== undefined || scope.portType !== undefined;
  const mayBePredicate = isInBody && STARTS_PREDICATE.test(last);
  return [
    ...propose(isInBody ? others : named),
    ...FUNCTIONS.map((label): Proposal => {
      return { label, kind: 'function', detail: BUILT_IN_NOTES.get(label)![0].slice(label.length) };
    }),
    ...(mayBePredicate ? keywords('forall', 'exists', 'all', 'any', 'not') : []),
    ...(COMPARATOR.test(last) ? keywords('true', 'false') : []),
  ];
}

function isQuantifier(token: string | undefined): boolean {
  return token === 'forall' || token === 'exists';
}

/** A binder lasts until its bracket closes or its list goes on to the next item. */
function withBinders(scope: Scope, tokens: readonly string[]): Scope {
  const enclosing: Scope['binder'][] = [];
  let { binder } = scope;
  tokens.forEach((token, at) => {
    if (token === '(' || token === '[') enclosing.push(binder);
    else if (token === ')' || token === ']') binder = enclosing.pop();
    else if (token === ',') binder = enclosing.at(-1);
    else if (isQuantifier(tokens[at - 1])) binder = { name: nameFrom(token), outer: binder };
  });
  return { ...scope, binder };
}

function trailingPath(scope: Scope, tokens: readonly string[]): TrailingPath {
  const segments: Name[] = [];
  let end = tokens.length;
  do {
    if (segments.length > 0) end--;
    if (tokens[end - 1] === ']') end = openingBracket(tokens, end - 1);
    const token = tokens[end - 1];
    if (!isName(token)) return { before: tokens, length: 0 };
    segments.unshift(nameFrom(token));
    end--;
  } while (tokens[end - 1] === '.');
  const { length } = segments;
  return { before: tokens.slice(0, end), length, meaning: meaningsOf(scope, segments)[length - 1] };
}

/** The `[` that is open just before `end`, or -1. */
function openingBracket(tokens: readonly string[], end: number): number {
  let at = end - 1;
  for (let depth = 1; at >= 0; at--) {
    if (tokens[at] === ']') depth++;
    if (tokens[at] === '[' && --depth === 0) break;
  }
  return at;
}

function inside({ definitions }: Scope, outer: Meaning | undefined): Named[] {
  const outline = outer && insideOf(definitions, outer);
  if (!outline) return [];
  return namesInside(outline).map((name) => [name, lookInside(definitions, outer, name)!]);
}

function configurationsOf(scope: Scope, tokens: readonly string[]): Proposal[] {
  const { configurations = [] } = componentBefore(scope, tokens.slice(0, -2)) ?? {};
  return configurations.map(({ name }) => ({ label: name, kind: 'configuration' }));
}

/** The component of the instance whose path the tokens end in. */
export function componentBefore(
  scope: Scope,
  tokens: readonly string[],
): ComponentOutline | undefined {
  const { meaning } = trailingPath(scope, tokens);
  const outline = meaning && insideOf(scope.definitions, meaning);
  return outline && 'fields' in outline ? undefined : outline;
}

/** The component of `p`, where the tokens end in `p at`, `p at idle`, `p at idle |` and so on. */
function locatedInstance(scope: Scope, tokens: readonly string[]): ComponentOutline | undefined {
  const at = tokens.lastIndexOf('at');
  const isListed = (token: string, index: number): boolean =>
    index % 2 === 0 ? isName(token) : token === '|';
  return at > 0 && tokens.slice(at + 1).every(isListed)
    ? componentBefore(scope, tokens.slice(0, at))
    : undefined;
}

export function withBinder(scope: Scope, name: string): Scope {
  return { ...scope, binder: { name: nameFrom(name), outer: scope.binder } };
}

function operatorsAfter(scope: Scope, tokens: readonly string[]): Proposal[] {
  const { meaning, length } = trailingPath(scope, tokens);
  const joints = ['and', 'or'];
  if (meaning?.kind === 'member' && meaning.member.kind === 'subcomponent') {
    const hasLocations = componentBefore(scope, tokens)?.locations.length;
    return keywords(...(hasLocations ? ['at'] : []), 'configured as');
  }
  const end = endOf(meaning, length === 1);
  if (!end) return keywords(...joints, 'in', 'div');
  // A link names the consumer of a budget first, but the provider of a channel.
  const isBudget = isBudgetDirection(end.port.direction);
  if (isConsumer(end) !== isBudget) return keywords(...joints);
  return keywords(isBudget ? 'runs on' : 'outputs to');
}

/** The ports that fit, here and one level down, and then the instances that lead deeper. */
function linkEnds(
  scope: Scope,
  named: readonly Named[],
  isOwn: boolean,
  start: LinkEnd | undefined,
): Named[] {
  const fits = (end: LinkEnd | undefined): boolean =>
    end !== undefined && (!start || !linkFault(start, end) || !linkFault(end, start));
  const instances = named.filter(
    ([, meaning]) => meaning.kind === 'member' && meaning.member.kind === 'subcomponent',
  );
  const written = ([label, meaning]: Named): Named => [
    meaning.kind === 'member' && meaning.member.size !== undefined ? `${label}[0]` : label,
    meaning,
  ];
  const below = instances.map(written).flatMap(([step, instance]) =>
    inside(scope, instance)
      .filter(([, meaning]) => fits(endOf(meaning, false)))
      .map(([label, meaning]) => written([`${step}.${label}`, meaning])),
  );
  const here = named.filter(([, meaning]) => fits(endOf(meaning, isOwn))).map(written);
  const deep = instances.filter(([, instance]) =>
    inside(scope, instance).some(([, part]) => part.kind === 'member' && part.component),
  );
  return [...here, ...below, ...deep];
}

function endOf(meaning: Meaning | undefined, isOwn: boolean): LinkEnd | undefined {
  if (meaning?.kind !== 'member' || meaning.member.kind !== 'port') return undefined;
  return { port: meaning.member, isOwn, path: '' };
}

function leadsToArray(meaning: Meaning): boolean {
  if (meaning.kind !== 'member') return false;
  return meaning.member.size !== undefined || meaning.member.kind === 'subcomponent';
}

/** The left side of `x = ` or of `x in [a, `. */
function comparedValue(scope: Scope, tokens: readonly string[]): Meaning | undefined {
  if (COMPARATOR.test(tokens.at(-1) ?? '')) return trailingPath(scope, tokens.slice(0, -1)).meaning;
  const list = openingBracket(tokens, tokens.length);
  if (tokens[list - 1] !== 'in') return undefined;
  return trailingPath(scope, tokens.slice(0, list - 1)).meaning;
}

function nameFrom(text: string): Name {
  return { text, from: 0, to: 0 };
}
