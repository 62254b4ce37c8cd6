import type { Model } from '../model/model';

/** How many instances below `root`, in any of its configurations, are of this component. */
export function countInstances(model: Model, root: string, name: string): number {
  const counts = new Map([[name, 1]]);
  const countIn = (component: string): number => {
    if (counts.has(component)) return counts.get(component)!;
    // A model with errors may contain itself.
    counts.set(component, 0);
    let count = 0;
    for (const member of model.components.get(component)?.members.values() ?? []) {
      if (member.kind !== 'subcomponent' || member.size === 0) continue;
      count += (member.size ?? 1) * Math.max(0, ...[...member.alternatives.keys()].map(countIn));
    }
    counts.set(component, count);
    return count;
  };
  return countIn(root);
}
