import { constant, type Expression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { withStatements } from '@core/model/pins';
import { isNumeric } from '@core/model/value-type';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { recheck } from '@core/solution/recheck';
import { decide, type DecideOptions } from '../consistency/decide';
import { SummaryStore } from '../consistency/summary-store';
import { extremum } from './extremum';
import { FixedValues } from './fixed-values';
import { Frozen } from './freeze';
import { comparison } from './predicates';
import { type Consistent, type RefiningOptions, Solutions, withinTime } from './solutions';
import { valueAt } from './value-at';
import { type Wish, wishesOf } from './wishes';

const SETTLING_MILLISECONDS = 4_000;

/** A solution whose values can be read as predictions, unless `freeValues` says that they are free. */
export interface Settled extends Consistent {
  /** False if the solver gave up or time ran out, so that some value may still be arbitrary. */
  readonly isSettled: boolean;
  /** The same in the frozen model, to which the granted wishes are added. */
  readonly frozen: Instance;
  /** That model without the wishes that hold a delegated offer down to its load. */
  readonly offering: Model;
}

interface Demand {
  readonly wish: Wish;
  readonly component: string;
  readonly predicate: Expression;
}

/** Keeps the configurations and links, and grants as many `wishesOf` them as the model allows. */
export async function settle(verdict: Consistent, options: RefiningOptions): Promise<Settled> {
  const frozen = new Frozen(verdict.solution);
  const settler = new Settler(frozen.solution, {
    ...withinTime(options, options.milliseconds ?? SETTLING_MILLISECONDS),
    summaries: new SummaryStore(),
  });
  await settler.run();
  if (settler.solution.witness === frozen.solution.witness)
    return { ...verdict, ...settler.result() };
  const solution = frozen.thaw(settler.solution);
  if (recheck(solution).kind === 'sound') return { ...verdict, ...settler.result(), solution };
  const { model } = frozen.solution;
  return { ...verdict, isSettled: false, frozen: frozen.solution, offering: model };
}

class Settler {
  solution: Instance;
  private granted: Demand[] = [];
  private readonly refused: Wish[] = [];
  private isSettled = true;

  constructor(
    private readonly start: Instance,
    private readonly options: DecideOptions,
  ) {
    this.solution = start;
  }

  async run(): Promise<void> {
    const demands = this.stillOpen(wishesOf(this.start)).map((wish) => {
      const predicate = comparison(wish.subject, '=', wish.target);
      return { wish, component: wish.place.component.name, predicate };
    });
    if (demands.every(({ wish, predicate }) => new Evaluator(wish.place).holds(predicate)))
      this.accept(demands, this.start);
    else await this.grant(demands);
    for (const wish of this.stillOpen(this.refused)) await this.approach(wish);
  }

  result(): Pick<Settled, 'isSettled' | 'frozen' | 'offering'> {
    const others = this.granted.filter(({ wish }) => wish.kind !== 'offer');
    const { isSettled, solution: frozen, granted } = this;
    const offering = others.length === granted.length ? frozen.model : this.modelWith(others);
    return { isSettled, frozen, offering };
  }

  private stillOpen(wishes: readonly Wish[]): Wish[] {
    if (wishes.length === 0) return [];
    const fixed = new FixedValues(this.solution);
    return wishes.filter(
      ({ place, subject }) =>
        !fixed.has(this.solution.at(place.path)!.follow(subject.steps)!, subject.key),
    );
  }

  /** All at once or, failing that, the first half and then the second. */
  private async grant(demands: readonly Demand[]): Promise<void> {
    const model = this.modelWith([...this.granted, ...demands]);
    const verdict = await decide(model, this.start.component.name, this.options);
    if (verdict.kind === 'consistent') this.accept(demands, verdict.solution);
    else if (verdict.kind === 'unknown') this.isSettled = false;
    else if (demands.length === 1) this.refused.push(demands[0]!.wish);
    else {
      const half = demands.length >> 1;
      await this.grant(demands.slice(0, half));
      await this.grant(demands.slice(half));
    }
  }

  /** Where the target is out of reach, the nearest value is the next best. */
  private async approach(wish: Wish): Promise<void> {
    const { solution, options } = this;
    const { place, subject, goal } = wish;
    if (!isNumeric(subject.sort)) return;
    const { model, component } = solution;
    const solutions = new Solutions(model, component.name, options);
    solutions.add({ kind: 'consistent', solution, openNeeds: 0n });
    const value = valueAt(solution, solution.at(place.path)!.follow(subject.steps)!, subject.key);
    const nearest = await extremum(solutions, goal, value);
    if (nearest.kind === 'unknown') this.isSettled = false;
    if (nearest.kind !== 'attained') return;
    const predicate = comparison(value, '=', constant(nearest.value));
    this.accept([{ wish, component: component.name, predicate }], nearest.best.solution);
  }

  private accept(demands: readonly Demand[], { witness }: Instance): void {
    this.granted = [...this.granted, ...demands];
    this.solution = new Instance(this.modelWith(this.granted), witness);
  }

  private modelWith(demands: readonly Demand[]): Model {
    const byComponent = new Map<string, Expression[]>();
    for (const { component, predicate } of demands) {
      if (!byComponent.has(component)) byComponent.set(component, []);
      byComponent.get(component)!.push(predicate);
    }
    return [...byComponent].reduce(
      (model, [owner, predicates]) =>
        withStatements(
          model,
          owner,
          predicates.map((predicate) => ({ owner, predicate, links: [] })),
        ),
      this.start.model,
    );
  }
}
