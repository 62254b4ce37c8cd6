import { areEqual } from '@core/model/value';
import type { Witness } from '@core/solution/witness';

/**
 * Lets the designs of a front share the parts that they have in common, so that each such part is
 * stored and rechecked once. A pool serves one place in the instance tree.
 */
export class WitnessPool {
  /** The last one met, by configuration. */
  private readonly latest: Witness[] = [];
  private readonly below = new Map<string, WitnessPool>();

  share(witness: Witness): Witness {
    const own = witness.children.size > 0 ? this.withSharedChildren(witness) : witness;
    const earlier = this.latest[own.configuration];
    if (earlier && areAlike(earlier, own)) return earlier;
    return (this.latest[own.configuration] = own);
  }

  private withSharedChildren(witness: Witness): Witness {
    const children = new Map<string, Witness>();
    for (const [key, child] of witness.children) {
      if (!this.below.has(key)) this.below.set(key, new WitnessPool());
      children.set(key, this.below.get(key)!.share(child));
    }
    return { ...witness, children };
  }
}

function areAlike(first: Witness, second: Witness): boolean {
  if (first.component !== second.component) return false;
  for (const [key, value] of first.values) {
    if (!areEqual(value, second.values.get(key)!)) return false;
  }
  for (const [key, child] of first.children) {
    if (child !== second.children.get(key)) return false;
  }
  const { links } = second;
  return first.links.length === links.length && first.links.every((link, at) => link === links[at]);
}
