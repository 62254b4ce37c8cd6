import { groupBy } from '@core/group-by';
import { type Expression, type LinkExpression, pathOf, type Place } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { childrenIn } from '../consistency/plan';
import { type Clause, hasStatement } from './clauses';
import { fromRoot } from './map-expression';
import type { Way } from './whereabouts';

/** In every design, each of the consumers is linked to one of the providers. Seen from the root. */
export interface Pool {
  readonly portType: string;
  readonly consumers: readonly Place[];
  readonly providers: readonly Place[];
  /** For each consumer, the one that links it. */
  readonly clauses: readonly Clause[];
}

/** The solver is quick to total fewer, and exact. */
const LEAST_CONSUMERS = 9;

/** Those of many consumers. Of each component, one instance is looked at. */
export function poolsOf(model: Model, root: string, clauses: readonly Clause[]): Pool[] {
  const ways = new Map<string, Way>([[root, []]]);
  for (const [name, way] of ways) {
    for (const step of childrenIn(model.components.get(name)!.shared))
      if (!ways.has(step.component)) ways.set(step.component, [...way, step]);
  }
  const demands = clauses.filter(hasStatement).flatMap((clause) => {
    const way = clause.configuration === undefined && ways.get(clause.owner);
    if (!way || clause.statement.links.length === 0) return [];
    return choicesIn(fromRoot(way, clause.statement.predicate)).map((links) => {
      const providers = distinct(links.map(({ provider }) => provider));
      return { ...links[0]!, providers, clause };
    });
  });
  return [...groupBy(demands, ({ providers }) => providers.map(pathOf).sort().join()).values()]
    .map((pool) => [...new Map(pool.map((demand) => [pathOf(demand.consumer), demand])).values()])
    .map((pool) => ({
      portType: pool[0]!.portType,
      consumers: pool.map(({ consumer }) => consumer),
      providers: pool[0]!.providers,
      clauses: pool.map(({ clause }) => clause),
    }))
    .filter(({ consumers }) => consumers.length >= LEAST_CONSUMERS);
}

export function distinct(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [pathOf(place), place])).values()];
}

/** Lists of links with one consumer; the predicate makes at least one link of each list. */
function choicesIn(predicate: Expression): (readonly LinkExpression[])[] {
  if (predicate.kind === 'link') return [[predicate]];
  if (predicate.kind === 'all') return predicate.operands.flatMap(choicesIn);
  if (predicate.kind !== 'any') return [];
  const links = predicate.operands.filter((operand) => operand.kind === 'link');
  const isOfOne = distinct(links.map(({ consumer }) => consumer)).length === 1;
  return isOfOne && links.length === predicate.operands.length ? [links] : [];
}
