import { groupBy } from '@core/group-by';
import {
  conjunctsOf,
  type Expression,
  operandsOf,
  placesIn,
  type Step,
} from '@core/model/expression';
import { type Component, elementKeys, type Model } from '@core/model/model';
import { exactText, isNumber } from '@core/model/value';
import type { PossibleInstance } from './possible-instances';
import type { Solutions } from './solutions';

/** A conjunct of a statement, and the place of its body in the component. */
interface Claim {
  readonly body: number;
  readonly predicate: Expression;
}

const symmetries = new WeakMap<Model, Symmetry>();

/** Asks about the first of each set of instances that can be swapped, and gives the others its answer. */
export async function forEachAlike<Answer>(
  { model, root }: Solutions,
  instances: readonly PossibleInstance[],
  ask: (unlike: readonly PossibleInstance[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  if (!symmetries.has(model)) symmetries.set(model, new Symmetry(model));
  const alike = groupBy(instances, (instance) =>
    instance.steps ? symmetries.get(model)!.likenessOf(root, instance.steps) : instance,
  );
  const sets = [...alike.values()];
  const answers = await ask(sets.map(([first]) => first!));
  const answerOf = new Map(sets.flatMap((set, at) => set.map((it) => [it, answers[at]!])));
  return instances.map((instance) => answerOf.get(instance)!);
}

/**
 * Finds the children of a component that its statements treat alike and that no statement above
 * singles out. Swapping two of them, with all that is inside, turns a solution into a solution.
 */
class Symmetry {
  private readonly known = new Map<string, ReadonlyMap<string, string>>();
  private singledOut?: ReadonlySet<string>;

  constructor(private readonly model: Model) {}

  /** The same for all instances that can be swapped with the one that the steps lead to. */
  likenessOf(root: string, steps: readonly Step[]): string {
    const keys = steps.map(({ key }, depth) => {
      const holder = steps[depth - 1]?.component ?? root;
      if (!this.known.has(holder)) this.known.set(holder, this.firstAlike(holder));
      return this.known.get(holder)!.get(key) ?? key;
    });
    return keys.map((key, depth) => `${key}:${steps[depth]!.component}`).join('.');
  }

  private firstAlike(name: string): Map<string, string> {
    const component = this.model.components.get(name)!;
    const children = [...component.members.values()].flatMap((member) => {
      if (member.kind !== 'subcomponent') return [];
      const kind = JSON.stringify([...member.alternatives]);
      return elementKeys(member).map((key) => ({ key, kind }));
    });
    if (new Set(children.map(({ kind }) => kind)).size === children.length) return new Map();

    this.singledOut ??= deepChildrenOf(this.model);
    const claims = claimsByChild(component);
    const candidates = groupBy(
      children.filter(({ key }) => !this.singledOut!.has(`${name} ${key}`)),
      ({ key, kind }) => `${kind} ${claims.get(key)?.length}`,
    );
    const classes = [...candidates.values()]
      .map((alike) => alike.map(({ key }) => key))
      .filter((keys) => keys.length > 1 && areInterchangeable(keys, claims));
    return new Map(classes.flatMap((keys) => keys.map((key) => [key, keys[0]!])));
  }
}

/** One swap and one rotation make up every permutation. */
function areInterchangeable(
  keys: readonly string[],
  claims: ReadonlyMap<string, readonly Claim[]>,
): boolean {
  const touched = [...new Set(keys.flatMap((key) => claims.get(key) ?? []))];
  const textsAfter = (moved: readonly string[]): string[] => {
    const renaming = new Map(moved.map((key, at) => [key, moved[(at + 1) % moved.length]!]));
    return touched.map(({ body, predicate }) => `${body} ${canonical(predicate, renaming)}`);
  };
  const before = new Set(textsAfter([]));
  return [keys.slice(0, 2), keys].every((moved) => textsAfter(moved).every((it) => before.has(it)));
}

/** Each claim is listed as often as it names the child. */
function claimsByChild({ shared, configurations }: Component): Map<string, Claim[]> {
  const claims = new Map<string, Claim[]>();
  for (const [body, { statements }] of [shared, ...configurations].entries()) {
    for (const predicate of statements.flatMap((statement) => conjunctsOf(statement.predicate))) {
      const claim = { body, predicate };
      for (const [first] of placesIn(predicate).map(({ steps }) => steps)) {
        if (first && !claims.has(first.key)) claims.set(first.key, []);
        if (first) claims.get(first.key)!.push(claim);
      }
    }
  }
  return claims;
}

/** Those that are named from above their holder, as its component and their key. */
function deepChildrenOf({ components }: Model): Set<string> {
  const named = new Set<string>();
  for (const { shared, configurations } of components.values()) {
    for (const { predicate } of [shared, ...configurations].flatMap((body) => body.statements)) {
      for (const { steps } of placesIn(predicate)) {
        for (let depth = 1; depth < steps.length; depth++)
          named.add(`${steps[depth - 1]!.component} ${steps[depth]!.key}`);
      }
    }
  }
  return named;
}

/** Equal texts mean the same. The order of operands shows only where it matters. */
function canonical(expression: Expression, renaming: ReadonlyMap<string, string>): string {
  const operands = operandsOf(expression).map((operand) => canonical(operand, renaming));
  if (isCommutative(expression)) operands.sort();
  return `${expression.kind} ${headOf(expression, renaming)}(${operands})`;
}

function headOf(expression: Expression, renaming: ReadonlyMap<string, string>): string {
  const at = ({ steps, key = '' }: { steps: readonly Step[]; key?: string }): string => {
    const keys = steps.map((step, depth) => (depth === 0 && renaming.get(step.key)) || step.key);
    return `${keys} ${steps.map(({ component }) => component)} ${key}`;
  };
  switch (expression.kind) {
    case 'constant':
      return isNumber(expression.value)
        ? exactText(expression.value)
        : JSON.stringify(expression.value);
    case 'value':
      return at(expression);
    case 'configured':
      return `${at(expression)} ${expression.configuration}`;
    case 'present':
      return `${at(expression)} ${expression.member}`;
    case 'used':
      return `${at(expression.port)} ${expression.field}`;
    case 'link':
    case 'linked':
      return `${at(expression.consumer)} ${at(expression.provider)}`;
    case 'compare':
      return expression.comparator;
    case 'arithmetic':
      return expression.operators.join();
    default:
      return '';
  }
}

function isCommutative(expression: Expression): boolean {
  if (expression.kind === 'compare') return ['=', '!='].includes(expression.comparator);
  if (expression.kind !== 'arithmetic')
    return ['all', 'any', 'sum', 'min', 'max'].includes(expression.kind);
  return ['+', '*'].some((operator) => expression.operators.every((it) => it === operator));
}
