import { type Expression, type LinkExpression, operandsOf } from '@core/model/expression';
import { Evaluator } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import { fromRoot } from '../explain/map-expression';
import { MOST_INSTANCES } from '../explore/next-solution';
import { negation } from '../explore/predicates';
import { stepsTo } from '../explore/value-at';

type Linked = Extract<Expression, { kind: 'linked' }>;

/** What a solution decides, as predicates of its root that hold in it. */
export interface Decisions {
  /** Its configurations, and the links by choice that it makes. */
  readonly taken: readonly Expression[];
  /** It makes none of the links that another solution might need on top of those. */
  readonly untaken: readonly Expression[];
  /** Nor the alternatives to its links. */
  readonly noSpare: readonly Expression[];
}

export function decisionsOf(root: Instance): Decisions {
  const evaluator = new Evaluator(root);
  const [taken, untaken, noSpare]: [Expression[], Expression[], Expression[]] = [[], [], []];
  for (const instance of listInstances(root, MOST_INSTANCES).instances) {
    const steps = stepsTo(root, instance);
    const { configuration } = instance.witness;
    if (instance.component.configurations.length > 1)
      taken.push({ kind: 'configured', sort: 'boolean', steps, configuration });
    const { open, spare } = linksByChoice(instance);
    for (const link of open.map((one) => fromRoot(steps, one))) {
      if (evaluator.holds(link)) taken.push(link);
      else untaken.push(negation(link));
    }
    for (const link of spare.map((one) => fromRoot(steps, one)))
      if (!evaluator.holds(link)) noSpare.push(negation(link));
  }
  return { taken, untaken, noSpare };
}

/**
 * An instance's links by choice. The `spare` ones are alternatives to one that it makes: a solution
 * that is asked to differ in those would only make them on top of it.
 */
export function linksByChoice(instance: Instance): { open: Linked[]; spare: Linked[] } {
  const evaluator = new Evaluator(instance);
  const spare: LinkExpression[] = [];
  const linksIn = (predicate: Expression): LinkExpression[] => {
    if (predicate.kind === 'link') return predicate.isChoice ? [predicate] : [];
    const links = operandsOf(predicate).flatMap(linksIn);
    const made = links.filter((link) => evaluator.holds(link));
    if (predicate.kind !== 'any' || made.length === 0) return links;
    spare.push(...links.filter((link) => !made.includes(link)));
    return made;
  };
  const open = instance.bodies
    .flatMap(({ statements }) => statements.filter(({ links }) => links.length > 0))
    .flatMap(({ predicate }) => linksIn(predicate));
  return { open: open.map(isMade), spare: spare.map(isMade) };
}

function isMade({ consumer, provider, portType }: LinkExpression): Linked {
  return { kind: 'linked', sort: 'boolean', consumer, provider, portType };
}
