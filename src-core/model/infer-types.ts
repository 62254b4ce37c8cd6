import type { ExpressionSyntax, MemberSyntax } from '../syntax/ast';
import { operandsOfSyntax } from '../syntax/walk';
import { readNumber } from './check-number';
import type { Definitions } from './definitions';
import { isUntyped, type Slot } from './outline';
import { meaningsOf, type Scope, slotAt } from './scope';
import { isWhole } from './value';
import type { ValueType } from './value-type';

/** An equation passes its sort to the untyped `target`: from a slot, or from one of `SEEDS`. */
export interface Flow {
  readonly source: string;
  readonly target: string;
}

const SEEDS = ['string', 'real'] as const;

/** The untyped values that are strings or reals, by slot id. */
export function inferTypes(flows: Iterable<readonly Flow[]>): Map<string, ValueType> {
  const targets = new Map<string, string[]>();
  for (const some of flows) {
    for (const { source, target } of some) {
      if (!targets.has(source)) targets.set(source, []);
      targets.get(source)!.push(target);
    }
  }
  const inferred = new Map<string, ValueType>();
  for (const sort of SEEDS) {
    const type: ValueType = { sort, ordering: '=' };
    const reached: string[] = [sort];
    for (const source of reached) {
      for (const target of targets.get(source) ?? []) {
        if (inferred.has(target)) continue;
        inferred.set(target, type);
        reached.push(target);
      }
    }
  }
  return inferred;
}

export function flowsIn(definitions: Definitions, name: string): Flow[] {
  const flows: Flow[] = [];
  const component = definitions.component(name);
  if (component) {
    readBody({ definitions, component }, component.shared.members, flows);
    component.configurations.forEach(({ members }, configuration) =>
      readBody({ definitions, component, configuration }, members, flows),
    );
  } else {
    const syntax = definitions.declarations.get(name)!;
    const members = 'body' in syntax ? (syntax.body?.members ?? []) : [];
    readBody({ definitions, portType: definitions.portType(name) }, members, flows);
  }
  return flows;
}

function readBody(scope: Scope, members: readonly MemberSyntax[], flows: Flow[]): void {
  for (const member of members) {
    if (member.kind === 'constraint') readPredicate(scope, member.predicate, flows);
    else if (member.kind === 'property' && member.initialiser) {
      const slot = (scope.portType?.fields ?? scope.component?.slots)?.get(member.name.text);
      if (slot && isUntyped(slot)) readSource(scope, member.initialiser, slot, flows, true);
      readPredicate(scope, member.initialiser, flows);
    } else if (member.kind === 'port' && member.body && !scope.portType) {
      const portType = scope.definitions.portType(member.type.text);
      if (portType) readBody({ ...scope, portType }, member.body.members, flows);
    }
  }
}

function readPredicate(scope: Scope, syntax: ExpressionSyntax, flows: Flow[]): void {
  const equate = (alone: ExpressionSyntax, other: ExpressionSyntax): void => {
    if (other.kind === 'number' && /^\d+$/.test(other.text)) return;
    const slot = slotNamedBy(scope, alone);
    if (slot && isUntyped(slot)) readSource(scope, other, slot, flows, true);
  };
  if (syntax.kind === 'comparison' && syntax.comparator === '=') {
    equate(syntax.left, syntax.right);
    equate(syntax.right, syntax.left);
  } else if (syntax.kind === 'among') {
    for (const operand of syntax.operands) equate(syntax.subject, operand);
  } else if (syntax.kind === 'arithmetic' || syntax.kind === 'path') return;
  const inner =
    'binder' in syntax ? { ...scope, binder: { name: syntax.binder, outer: scope.binder } } : scope;
  for (const operand of operandsOfSyntax(syntax)) readPredicate(inner, operand, flows);
}

function slotNamedBy(scope: Scope, syntax: ExpressionSyntax): Slot | undefined {
  if (syntax.kind === 'parenthesized') return slotNamedBy(scope, syntax.operand);
  if (syntax.kind !== 'path') return undefined;
  const last = meaningsOf(scope, syntax.segments)[syntax.segments.length - 1];
  return last && slotAt(scope.definitions, last);
}

function readSource(
  scope: Scope,
  syntax: ExpressionSyntax,
  target: Slot,
  flows: Flow[],
  isAlone: boolean,
): void {
  const add = (source: unknown): void => {
    if (source === 'real' || (source === 'string' && isAlone))
      flows.push({ source, target: target.id });
  };
  if (syntax.kind === 'string') add('string');
  else if (syntax.kind === 'number') {
    const number = readNumber(syntax.text);
    if (number && !isWhole(number)) add('real');
  } else if (syntax.kind === 'path') {
    const last = meaningsOf(scope, syntax.segments)[syntax.segments.length - 1];
    const slot = last && slotAt(scope.definitions, last);
    if (last?.kind === 'constant') add(scope.definitions.constant(last.name)?.sort);
    else if (slot?.declared) add(slot.declared.sort);
    else if (slot) flows.push({ source: slot.id, target: target.id });
  } else if (['arithmetic', 'call', 'negative', 'parenthesized'].includes(syntax.kind)) {
    let operands = operandsOfSyntax(syntax);
    if (syntax.kind === 'arithmetic') {
      // Whatever goes into `div` or `%`, an integer comes out.
      const lastWhole = syntax.operators.findLastIndex((sign) => sign === 'div' || sign === '%');
      if (syntax.operators.includes('/', lastWhole + 1)) add('real');
      if (lastWhole >= 0) operands = operands.slice(lastWhole + 2);
    }
    const staysAlone = isAlone && syntax.kind === 'parenthesized';
    for (const operand of operands) readSource(scope, operand, target, flows, staysAlone);
  }
}
