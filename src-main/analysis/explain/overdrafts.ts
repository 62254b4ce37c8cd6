import type Fraction from 'fraction.js';
import { fieldKey, type Place, type ValueExpression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import { ZERO } from '@core/model/value';
import { Encoding } from '../consistency/encoding';
import { type Interval, Intervals, meet } from '../consistency/intervals';
import { Knowledge } from '../consistency/knowledge';
import { Plan } from '../consistency/plan';
import { Reaches } from '../consistency/reach';
import { type Clause, clausesUnder } from './clauses';
import { poolsOf } from './pools';

/** Many consumers need more of a budget than all their providers offer, as bounds alone show. */
export interface Overdraft {
  readonly portType: string;
  readonly field: string;
  readonly consumers: readonly Place[];
  readonly providers: readonly Place[];
  readonly need: { readonly value: Fraction; readonly isFixed: boolean };
  readonly offer: Fraction;
  /** What each provider offers at most. */
  readonly offers: readonly Fraction[];
  /** The places in `consumers` of the fewest that need too much. */
  readonly greediest: readonly number[];
  /** The clauses that it seems to rest on, and those of them that set the offers. */
  readonly suspects: readonly Clause[];
  readonly offering: readonly Clause[];
}

const LARGEST_TREE = 20_000;

/** The first that there is, in the instances that every design has. `clauses` are all of the root. */
export function overdraftOf(
  model: Model,
  root: string,
  clauses: readonly Clause[],
): Overdraft | undefined {
  const top = model.components.get(root)!;
  const setting = { model, reaches: new Reaches(model), isClosed: top.isClosed };
  const knowledge = new Knowledge(setting);
  let whole: ((value: ValueExpression) => Interval) | undefined;
  const alone = ({ steps, key }: ValueExpression): Interval =>
    knowledge.boundsOf(model.components.get(steps.at(-1)?.component ?? root)!).get(key) ?? {};
  function inPlace(value: ValueExpression): Interval {
    if (!whole) {
      const plan = new Plan(top).unfold(model);
      const encoding = new Encoding({ ...setting, plan, hasOutside: false });
      const intervals = new Intervals(encoding.script.assertions, encoding.script.definitions);
      whole = ({ steps, key }) => intervals.of(encoding.root.follow(steps).values.get(key)!);
    }
    return meet(whole(value), alone(value));
  }
  const isSmall = new TreeSizes(model).of(top).parts <= LARGEST_TREE;

  for (const pool of poolsOf(model, root, clauses)) {
    for (const [field, { ordering, sort }] of model.portTypes.get(pool.portType)!.fields) {
      if (ordering !== 'additive') continue;
      const [taken, given] = [pool.consumers, pool.providers].map((ports) =>
        ports.map((port) => ({
          ...port,
          kind: 'value' as const,
          sort,
          key: fieldKey(port.key, field),
        })),
      ) as [ValueExpression[], ValueExpression[]];
      const balance = (boundsOf: typeof alone): ReturnType<typeof shortfall> =>
        shortfall(taken.map(boundsOf), given.map(boundsOf));
      const found = balance(alone) ?? (isSmall ? balance(inPlace) : undefined);
      if (!found) continue;
      const offering = clausesUnder(model, root, given, clauses);
      const needing = clausesUnder(
        model,
        root,
        found.greediest.map((at) => taken[at]!),
        clauses,
      );
      const linking = found.greediest.map((at) => pool.clauses[at]!);
      const suspects = new Set([...linking, ...offering, ...needing]);
      return {
        ...pool,
        ...found,
        field,
        offering,
        suspects: clauses.filter((it) => suspects.has(it)),
      };
    }
  }
  return undefined;
}

function shortfall(
  taken: readonly Interval[],
  given: readonly Interval[],
): Pick<Overdraft, 'need' | 'offer' | 'offers' | 'greediest'> | undefined {
  if (given.some(({ high }) => !high)) return undefined;
  const [needs, offers] = [taken.map(({ low }) => low), given.map(({ high }) => high)].map((ends) =>
    ends.map((end) => (end?.gt(0) ? end : ZERO)),
  ) as [Fraction[], Fraction[]];
  const [value, offer] = [needs, offers].map((ends) => ends.reduce((sum, end) => sum.add(end))) as [
    Fraction,
    Fraction,
  ];
  const need = { value, isFixed: taken.every(({ high }, at) => high?.equals(needs[at]!)) };
  let left = offer;
  const largestFirst = [...needs.keys()].sort((a, b) => needs[b]!.compare(needs[a]!));
  const last = largestFirst.findIndex((at) => (left = left.sub(needs[at]!)).lt(0));
  return last < 0 ? undefined : { need, offer, offers, greediest: largestFirst.slice(0, last + 1) };
}
