import type { VerifyResult } from '@core/contract/verify';
import { junction } from '@core/model/check-expression';
import { type Diagnostic } from '@core/model/diagnostic';
import { constant, type Expression, fieldKey, operandsOf, pathOf } from '@core/model/expression';
import { type Location, locate } from '@core/model/model';
import { exactText } from '@core/model/value';
import { Evaluator, isValue } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import type { Unknown } from '../../smt/solver';
import { fromRoot } from '../explain/map-expression';
import { comparison, negation } from '../explore/predicates';
import type { Solutions } from '../explore/solutions';
import { stepsTo } from '../explore/value-at';
import type { Concerns } from './concerns';
import { decisionsOf, linksByChoice } from './decisions';

/** The solutions that one analysis cannot tell apart. */
export interface Choice extends Pick<VerifyResult, 'configurations' | 'links'> {
  readonly kind: 'choice';
  /** One of them. */
  readonly root: Instance;
  /** Holds in them all. */
  readonly predicate: Expression;
  /** Those that the analysis reads. */
  readonly properties: readonly Property[];
}

export interface Refusal {
  readonly kind: 'refusal';
  readonly diagnostic: Diagnostic;
}

export interface Property {
  readonly expression: Expression;
  /** Gives it the value that it has in the choice. */
  readonly equation: Expression;
  readonly location: Location;
}

/** Widens a solution to all that are like it. It is refused if it leaves a property open. */
export async function choiceAround(
  root: Instance,
  concerns: Concerns,
  solutions: Solutions,
): Promise<Choice | Refusal | Unknown> {
  const evaluator = new Evaluator(root);
  const conditions = new Map<string, Expression>();
  const properties = new Map<string, Property>();
  const keep = (predicate: Expression): void => {
    conditions.set(
      JSON.stringify(predicate),
      evaluator.holds(predicate) ? predicate : negation(predicate),
    );
  };
  for (const instance of concerns.instancesFrom(root)) {
    const way = stepsTo(root, instance);
    for (const predicate of structureOf(instance, concerns)) keep(fromRoot(way, predicate));
    for (const read of instance.bodies.flatMap((body) => concerns.designReads(body))) {
      const expression = fromRoot(way, read.expression);
      if (expression.kind !== 'value' && expression.kind !== 'used') {
        keep(expression);
        continue;
      }
      const { steps, member } = expression.kind === 'used' ? expression.port : expression;
      keep({ kind: 'present', sort: 'boolean', steps, member });
      const location = locate(root.model, instance.component.name, read.span);
      const value = evaluator.value(expression);
      if (!isValue(value) || properties.has(nameOf(expression))) continue;
      const equation = comparison(expression, '=', constant(value));
      properties.set(nameOf(expression), { expression, equation, location });
    }
  }
  const structure = [...conditions.values()];
  const deciders = await decidersOf([...properties.values()], structure, root, solutions);
  if (!Array.isArray(deciders)) return deciders;
  const all = [...structure, ...deciders];
  return {
    kind: 'choice',
    root,
    predicate: junction('all', all),
    properties: [...properties.values()],
    ...describe(root, all),
  };
}

/** The instance's configuration and its signals' links by choice, as far as they matter. */
function structureOf(instance: Instance, concerns: Concerns): Expression[] {
  const alike = concerns.alike(instance.component, instance.witness.configuration);
  const elected = alike.map((configuration): Expression => {
    return { kind: 'configured', sort: 'boolean', steps: [], configuration };
  });
  const isTold = alike.length < instance.component.configurations.length;
  const links = linksByChoice(instance).open.filter(({ portType }) =>
    concerns.carriesSignals(portType),
  );
  return isTold ? [junction('any', elected), ...links] : links;
}

/** The further configurations and links that fix the properties at their values in `root`. */
async function decidersOf(
  properties: readonly Property[],
  structure: readonly Expression[],
  root: Instance,
  solutions: Solutions,
): Promise<Expression[] | Refusal | Unknown> {
  if (properties.length === 0) return [];
  const differs = negation(
    junction(
      'all',
      properties.map(({ equation }) => equation),
    ),
  );
  const { taken, untaken, noSpare } = decisionsOf(root);
  const candidates = [...taken, ...untaken];
  let deciders: Expression[] = [];
  for (;;) {
    const other = await solutions.find(...structure, ...deciders, differs);
    if (other.kind === 'unknown') return other;
    if (other.kind === 'inconsistent') break;
    const there = new Evaluator(other.solution);
    const changed = candidates.filter((candidate) => !there.holds(candidate));
    if (changed.length === 0) {
      // It may differ only through a link that the question bought.
      const exact = await solutions.find(...structure, ...candidates, ...noSpare, differs);
      if (exact.kind === 'inconsistent') return candidates;
      return exact.kind === 'unknown' ? exact : notFixed(properties, root, exact.solution);
    }
    deciders.push(...changed);
  }
  for (const decider of [...deciders]) {
    const others = deciders.filter((one) => one !== decider);
    const other = await solutions.find(...structure, ...others, differs);
    if (other.kind === 'inconsistent') deciders = others;
  }
  // In the order of the text, whichever way the solver came upon them.
  return candidates.filter((candidate) => deciders.includes(candidate));
}

function notFixed(properties: readonly Property[], root: Instance, other: Instance): Refusal {
  const [here, there] = [new Evaluator(root), new Evaluator(other)];
  const open = properties.find(({ equation }) => !there.holds(equation))!;
  const values = [here, there].map((one) => one.value(open.expression)).filter(isValue);
  const reason = `which the configurations and links do not fix: it can be ${values.map(exactText).join(' or ')}. Give it an equation, or pin it.`;
  return refusalToRead(open, reason);
}

export function refusalToRead({ expression, location }: Property, reason: string): Refusal {
  const message = `This reads '${nameOf(expression)}', ${reason}`;
  return {
    kind: 'refusal',
    diagnostic: { code: 'not-fixed', severity: 'error', message, ...location },
  };
}

function nameOf(property: Expression): string {
  if (property.kind === 'used') return `used(${fieldKey(pathOf(property.port), property.field)})`;
  return property.kind === 'value' ? pathOf(property) : '';
}

/** Names the configurations that the conditions rest on, and the links that they ask for. */
function describe(
  root: Instance,
  conditions: readonly Expression[],
): Pick<Choice, 'configurations' | 'links'> {
  const configurations = new Map<string, string>();
  const name = (instance: Instance | undefined): void => {
    if (instance && instance.component.configurations.length > 1)
      configurations.set(instance.path, instance.configuration.name);
  };
  const visit = (condition: Expression): void => {
    const total = (steps: Parameters<Instance['follow']>[0]): number | undefined =>
      root.follow(steps)?.component.configurations.length;
    const [first] = operandsOf(condition);
    const isEvery =
      condition.kind === 'any' &&
      first?.kind === 'configured' &&
      condition.operands.length === total(first.steps);
    if (!isEvery) operandsOf(condition).forEach(visit);
    if (condition.kind === 'configured') name(root.follow(condition.steps));
    if (condition.kind !== 'present') return;
    [...condition.steps, condition].forEach(({ member }, depth) => {
      const owner = root.follow(condition.steps.slice(0, depth));
      if (owner?.component.members.get(member)!.presence !== 'always') name(owner);
    });
  };
  conditions.forEach(visit);
  const links = conditions.flatMap((link) =>
    link.kind === 'linked'
      ? [{ provider: pathOf(link.provider), consumer: pathOf(link.consumer) }]
      : [],
  );
  return { configurations: [...configurations], links };
}
