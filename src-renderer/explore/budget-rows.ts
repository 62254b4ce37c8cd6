import type { Budget, Budgets, Draw, OpenNeed } from '@core/contract/exploration';
import { pathTo } from '@core/contract/instance-path';

export type BudgetRow = { readonly instance: string; readonly path: string } & (
  | { readonly kind: 'need'; readonly need: OpenNeed }
  | { readonly kind: 'budget'; readonly budget: Budget; readonly isExpanded: boolean }
  | { readonly kind: 'draw'; readonly budget: Budget; readonly draw: Draw }
);

/** What is unserved comes first, then what adds up; what nothing draws on is last. */
export function budgetRows(
  { budgets, openNeeds }: Budgets,
  expanded: ReadonlySet<string>,
): BudgetRow[] {
  const needs = openNeeds.map((need): BudgetRow => {
    const { instance, port } = need;
    return { kind: 'need', instance, path: pathTo(instance, port), need };
  });
  const rank = ({ ordering, consumers }: Budget): number =>
    consumers.length === 0 ? 2 : ordering === 'additive' ? 0 : 1;
  const supplies = budgets
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((budget): BudgetRow[] => {
      const path = pathTo(budget.instance, budget.field);
      const isExpanded = expanded.has(path);
      const draws = (isExpanded ? budget.consumers : []).map((draw): BudgetRow => {
        const { instance, port } = draw;
        return { kind: 'draw', instance, path: pathTo(instance, port), budget, draw };
      });
      return [{ kind: 'budget', instance: budget.instance, path, budget, isExpanded }, ...draws];
    });
  return [...needs, ...supplies];
}
