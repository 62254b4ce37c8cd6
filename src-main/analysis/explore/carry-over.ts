import type { Model } from '@core/model/model';
import { linkKey } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { isOfType, recheck } from '@core/solution/recheck';
import type { Witness } from '@core/solution/witness';
import { childrenIn } from '../consistency/plan';
import { valuesIn } from '../consistency/type-at';
import { anyValueOf } from '../consistency/value-codes';
import { followEquations } from './follow-equations';
import type { Consistent } from './solutions';

/** Fits a solution of an earlier text to this model. Most edits leave one that passes the recheck. */
export function carryOver(model: Model, earlier: Witness): Consistent | undefined {
  const known = new Map<Witness, Witness | undefined>();
  const fitted = (old: Witness): Witness | undefined => {
    if (!known.has(old)) known.set(old, fit(model, old, fitted));
    return known.get(old);
  };
  const witness = fitted(earlier);
  if (!witness) return undefined;
  const solution = new Instance(model, witness);
  const result = recheck(solution);
  return result.kind === 'sound'
    ? { kind: 'consistent', solution, openNeeds: result.openNeeds }
    : undefined;
}

function fit(
  model: Model,
  old: Witness,
  fitted: (child: Witness) => Witness | undefined,
): Witness | undefined {
  const component = model.components.get(old.component);
  const elected = component?.configurations[old.configuration];
  if (!elected) return undefined;
  const bodies = [component.shared, elected];
  const possible = bodies.flatMap(({ statements }) => statements.flatMap(({ links }) => links));
  // The recheck would not notice a chosen link that has become spare.
  if (possible.some(({ isChoice }) => isChoice)) return undefined;

  const children = new Map<string, Witness>();
  for (const step of bodies.flatMap(childrenIn)) {
    const before = old.children.get(step.key);
    const child = before?.component === step.component && fitted(before);
    if (!child) return undefined;
    children.set(step.key, child);
  }
  const values = new Map(
    bodies
      .flatMap((body) => valuesIn(model, body))
      .map(([key, type]) => {
        const value = old.values.get(key);
        return [key, isOfType(value, type) ? value! : anyValueOf(type)];
      }),
  );
  const made = new Set(old.links.map(linkKey));
  const links = possible.filter((link) => made.delete(linkKey(link)));
  return followEquations(model, { ...old, values, children, links });
}
