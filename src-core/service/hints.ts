import type { InstanceState, NamedValues, ShownValue } from '../contract/solution';
import { isDeclaration } from '../model/outline-component';
import type { ComponentSyntax, ExpressionSyntax, MemberSyntax } from '../syntax/ast';
import type { ParsedFile } from '../syntax/parse';
import type { Span } from '../syntax/span';

/** What a solution says of a member, to be shown after it. */
export interface Hint {
  readonly position: number;
  readonly text: string;
  /** Which instances it speaks of, with their exact values. */
  readonly title: string;
}

/** An instance of a solution, with the solved instances directly inside it. */
export interface SolvedInstance {
  readonly path: string;
  readonly state: InstanceState;
  readonly children: readonly (readonly [step: string, state: InstanceState])[];
}

interface Reading {
  readonly text: string;
  readonly exact: string;
}

const MOST_SHOWN = 3;
const MOST_LETTERS = 44;
const MOST_IN_TITLE = 12;

/** For the members within `range`. Where a component's instances differ, each value is listed. */
export function hintsIn(
  { declarations, text: source }: ParsedFile,
  range: Span,
  instancesOf: (component: string) => readonly SolvedInstance[],
  hasConfigurations: (component: string) => boolean,
): Hint[] {
  const hints: Hint[] = [];
  for (const { offset, syntax } of declarations) {
    const isInRange = ({ from, to }: Span): boolean =>
      offset + from <= range.to && offset + to >= range.from;
    if ((syntax.kind !== 'component' && syntax.kind !== 'system') || !isInRange(syntax)) continue;

    for (const [member, instances] of presentMembers(syntax, instancesOf(syntax.name.text))) {
      if (!isInRange(member)) continue;
      const readings = instances.flatMap((instance) =>
        readingsOf(member, instance, hasConfigurations),
      );
      if (readings.length === 0) continue;
      hints.push({
        position: hintPlace(source, offset, member),
        text: alternatives([...new Set(readings.map(({ text }) => text))]),
        title: shortList(
          readings.map(({ exact }) => exact),
          MOST_IN_TITLE,
          '\n',
        ),
      });
    }
  }
  return hints;
}

/** Each member with the instances that have it. */
function* presentMembers(
  syntax: ComponentSyntax,
  instances: readonly SolvedInstance[],
): Generator<[MemberSyntax, readonly SolvedInstance[]]> {
  for (const member of syntax.body?.members ?? []) {
    if (member.kind !== 'configuration') {
      yield [member, instances];
      continue;
    }
    const electing = instances.filter(({ state }) => state.configuration === member.name.text);
    if (electing.length === 0) continue;
    for (const inner of [member, ...(member.body?.members ?? [])]) yield [inner, electing];
  }
}

function readingsOf(
  member: MemberSyntax,
  { path, state, children }: SolvedInstance,
  hasConfigurations: (component: string) => boolean,
): Reading[] {
  if (member.kind !== 'configuration' && !isDeclaration(member)) return [];
  const name = member.name.text;
  const prefix = path === '' ? '' : `${path}.`;
  const isPart = ([key]: readonly [string, unknown]): boolean =>
    key.startsWith(name) && /^($|[.[])/.test(key.slice(name.length));

  if (member.kind === 'configuration') {
    return [{ text: '✓ elected', exact: `${path || state.component} is configured as ${name}` }];
  }
  if (member.kind === 'instance') {
    return (hasConfigurations(member.type.text) ? children.filter(isPart) : []).map(
      ([step, { configuration }]) => ({
        text: configuration,
        exact: `${prefix}${step} is configured as ${configuration}`,
      }),
    );
  }
  if (member.kind === 'property' && isPlain(member.initialiser)) return [];
  return valueReadings(state.values.filter(isPart), state, prefix);
}

/** One reading for a property, and one for each element of a port. */
function valueReadings(values: NamedValues, state: InstanceState, prefix: string): Reading[] {
  const elements = new Map<string, { texts: string[]; exacts: string[] }>();
  for (const [key, value] of values) {
    const inList = (list?: NamedValues): ShownValue | undefined =>
      list?.find(([name]) => name === key)?.[1];
    const { text, exact, free } = inList(state.capacities) ?? value;
    const [element = '', field] = key.split('.');
    const load = inList(state.loads);
    const parts = elements.get(element) ?? { texts: [], exacts: [] };
    elements.set(element, parts);
    parts.texts.push([field, load && `${load.text} of`, text].filter(Boolean).join(' '));
    parts.exacts.push(
      `${prefix}${key} ${free ? 'is free:' : '='} ${exact}${load ? `, of which ${load.exact} is used` : ''}`,
    );
  }
  return [...elements.values()].map(({ texts, exacts }) => ({
    text: shortList(texts, MOST_SHOWN, ' · '),
    exact: exacts.join('\n'),
  }));
}

/** A value that is written out needs no hint. */
function isPlain(syntax: ExpressionSyntax | undefined): boolean {
  if (syntax?.kind === 'negative') return isPlain(syntax.operand);
  return syntax?.kind === 'number' || syntax?.kind === 'string' || syntax?.kind === 'boolean';
}

/** A configuration may run over many lines, so its hint stands by its name. */
function hintPlace(source: string, offset: number, member: MemberSyntax): number {
  if (member.kind === 'configuration') return offset + member.name.to;
  // A semicolon after a port's braces is no part of the port.
  const end = offset + member.to;
  return source[end] === ';' ? end + 1 : end;
}

/** As many as leave the line readable; the title has the rest. */
function alternatives(texts: readonly string[]): string {
  let most = MOST_SHOWN;
  while (most > 1 && texts.slice(0, most).join(' | ').length > MOST_LETTERS) most--;
  return shortList(texts, most, ' | ');
}

function shortList(items: readonly string[], most: number, separator: string): string {
  return [...items.slice(0, most), ...(items.length > most ? ['…'] : [])].join(separator);
}
