import { groupBy } from '../group-by';
import type { Binding, Dynamics, Rule } from '../model/dynamics';
import { type IndexBinder, joinPath, pathOf } from '../model/expression';
import { type Indices, NO_INDICES, type Site } from './site';

/** An `interaction` or a `never` of one instance. */
export interface SiteRule<Case extends Binding> {
  readonly site: Site;
  readonly rule: Rule<Case>;
  /** With the instance's path only where several instances have a rule of that name. */
  readonly name: string;
  readonly bindings: readonly Bound<Case>[];
}

/** A case, with an index for each of its `[*]` binders. */
export interface Bound<Case extends Binding> {
  readonly binding: Case;
  readonly indices: Indices;
  readonly label: string;
}

export function rulesOf<Case extends Binding>(
  sites: readonly Site[],
  select: (dynamics: Dynamics) => readonly Rule<Case>[],
): SiteRule<Case>[] {
  const rules = sites.flatMap((site) =>
    site.dynamics.flatMap(select).map((rule) => ({ site, rule })),
  );
  const namesakes = groupBy(rules, ({ rule }) => rule.name);
  return rules.map(({ site, rule }) => {
    const name = namesakes.get(rule.name)!.length > 1 ? joinPath(site.path, rule.name) : rule.name;
    const bindings = rule.cases.flatMap((binding) =>
      distinctIndices(site, binding.binders).map((indices) => {
        const values = binding.indices.map((at) => (typeof at === 'number' ? at : indices.get(at)));
        const label = values.length > 0 ? `${name}(${values.join(', ')})` : name;
        return { binding, indices, label };
      }),
    );
    return { site, rule, name, bindings };
  });
}

function distinctIndices(site: Site, binders: readonly IndexBinder[]): Indices[] {
  return binders.reduce<Indices[]>(
    (partial, { name, array }) => {
      const rivals = binders.filter((other) => pathOf(other.array) === pathOf(array));
      return partial.flatMap((indices) =>
        [...site.elementsOf(array, indices).keys()]
          .filter((index) => rivals.every((rival) => indices.get(rival.name) !== index))
          .map((index) => new Map(indices).set(name, index)),
      );
    },
    [NO_INDICES],
  );
}
