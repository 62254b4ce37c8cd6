import { junction } from '@core/model/check-expression';
import { type Expression, operandsOf, type Step, TRUE } from '@core/model/expression';
import type { Body, Model, Statement } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import type { Unknown } from '../../smt/solver';
import { MOST_INSTANCES } from '../explore/next-solution';
import { negation } from '../explore/predicates';
import { Solutions } from '../explore/solutions';
import { memberOf } from '../explore/value-at';
import { type Choice, type Property, type Refusal, refusalToRead } from './choice';
import type { Choices } from './choices';
import { decisionsOf } from './decisions';

// Choices are made with one element in each `[*]` array, and behaviour copies that element. These
// are the two ways in which a larger design can be other than such a copy.

/** Stops at a choice in which behaviour reads a value that rests on a total over a `[*]` array. */
export async function atAllSizes(choices: Choices, solutions: Solutions): Promise<Choices> {
  if (choices.obstacle?.kind === 'refusal' || !hasAnySize(solutions.model)) return choices;
  for (const [at, choice] of choices.found.entries()) {
    const obstacle = await readOfTotal(choice, solutions);
    if (obstacle) return { found: choices.found.slice(0, at), obstacle };
  }
  return choices;
}

async function readOfTotal(
  { root, predicate, properties }: Choice,
  { model, root: name, options }: Solutions,
): Promise<Refusal | Unknown | undefined> {
  if (properties.length === 0) return undefined;
  const refusal = (property: Property): Refusal =>
    refusalToRead(
      property,
      'which rests on a total over an array of any size. Give the array a fixed size, or count in a variable.',
    );
  const total = properties.find(({ expression }) => hasTotal(root, expression));
  if (total) return refusal(total);

  const loosened = new Map<Statement, Statement>();
  for (const instance of listInstances(root, MOST_INSTANCES).instances) {
    for (const statement of instance.bodies.flatMap(({ statements }) => statements)) {
      if (!hasTotal(instance, statement.predicate)) continue;
      const predicate = withoutTotals(instance, statement.predicate);
      loosened.set(statement, { ...statement, predicate });
    }
  }
  if (loosened.size === 0) return undefined;

  const { taken, untaken, noSpare } = decisionsOf(root);
  const differs = negation(
    junction(
      'all',
      properties.map(({ equation }) => equation),
    ),
  );
  const loose = new Solutions(replacing(model, loosened), name, options);
  const other = await loose.find(predicate, ...taken, ...untaken, ...noSpare, differs);
  if (other.kind !== 'consistent') return other.kind === 'unknown' ? other : undefined;
  const there = new Evaluator(other.solution);
  return refusal(properties.find(({ equation }) => !there.holds(equation))!);
}

/** Why the choices may not cover every array; nothing if no two elements can choose differently. */
export async function doubtOfMixture(
  choices: readonly Choice[],
  solutions: Solutions,
): Promise<string | undefined> {
  if (choices.length < 2 || !hasAnySize(solutions.model)) return undefined;
  for (const { root, predicate } of choices) {
    const arrayOf = (decision: Expression): string | undefined =>
      pathsIn(decision)
        .map((steps) => elementAround(root.follow(steps), root))
        .find(Boolean)
        ?.path.replace(/\[0\]$/, '');
    const { taken, untaken } = decisionsOf(root);
    const decisions = [...taken, ...untaken];
    const inside = decisions.filter((one) => arrayOf(one) !== undefined);
    if (inside.length === 0) continue;
    const outside = decisions.filter((one) => arrayOf(one) === undefined);
    const differs = negation(junction('all', inside));
    const other = await solutions.find(...outside, differs, negation(predicate));
    if (other.kind === 'unknown') return other.detail;
    if (other.kind === 'inconsistent') continue;
    const there = new Evaluator(other.solution);
    const array = arrayOf(inside.find((one) => !there.holds(one))!);
    return `the elements of '${array}' can also differ from each other, and only arrays of like elements were verified`;
  }
  return undefined;
}

function hasAnySize({ components }: Model): boolean {
  return [...components.values()].some(({ members }) =>
    [...members.values()].some((member) => member.kind === 'subcomponent' && member.isAnySize),
  );
}

/** The element of a `[*]` array that holds `instance` but not `viewer`. */
function elementAround(instance: Instance | undefined, viewer: Instance): Instance | undefined {
  for (let at = instance; at?.parent; at = at.parent) {
    if (`${viewer.path}.`.startsWith(`${at.path}.`)) break;
    const member = at.parent.component.members.get(memberOf(at.parent, at.key));
    if (member?.kind === 'subcomponent' && member.isAnySize) return at;
  }
  return undefined;
}

function pathsIn(expression: Expression): (readonly Step[])[] {
  if ('steps' in expression) return [expression.steps];
  if ('port' in expression) return [expression.port.steps];
  if ('consumer' in expression) return [expression.consumer.steps, expression.provider.steps];
  return operandsOf(expression).flatMap(pathsIn);
}

function hasTotal(instance: Instance, expression: Expression): boolean {
  if (expression.kind === 'used') {
    const { steps, key } = expression.port;
    const provider = instance.follow(steps);
    const consumers = provider?.linkedTo(key, 'consumers') ?? [];
    return consumers.some((consumer) => elementAround(consumer.instance, provider!));
  }
  const isTotal =
    expression.kind === 'sum' &&
    pathsIn(expression).some((steps) => elementAround(instance.follow(steps), instance));
  return isTotal || operandsOf(expression).some((operand) => hasTotal(instance, operand));
}

/** It holds wherever the predicate does, whatever the totals are. */
function withoutTotals(instance: Instance, predicate: Expression): Expression {
  if (!hasTotal(instance, predicate)) return predicate;
  if (predicate.kind === 'all' || predicate.kind === 'any') {
    const operands = predicate.operands.map((operand) => withoutTotals(instance, operand));
    return { ...predicate, operands };
  }
  if (predicate.kind !== 'implies') return TRUE;
  const consequence = withoutTotals(instance, predicate.consequence);
  return hasTotal(instance, predicate.condition)
    ? { kind: 'any', sort: 'boolean', operands: [TRUE, consequence] }
    : { ...predicate, consequence };
}

function replacing(model: Model, replacements: ReadonlyMap<Statement, Statement>): Model {
  const replaced = <Some extends Body>(body: Some): Some => ({
    ...body,
    statements: body.statements.map((statement) => replacements.get(statement) ?? statement),
  });
  const components = [...model.components].map(([name, component]) => {
    const { shared, configurations } = component;
    const bodies = { shared: replaced(shared), configurations: configurations.map(replaced) };
    return [name, { ...component, ...bodies }] as const;
  });
  return { ...model, components: new Map(components) };
}
