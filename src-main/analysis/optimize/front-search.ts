import type Fraction from 'fraction.js';
import { constant, type Expression } from '@core/model/expression';
import type { Objective } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import type { Unknown } from '../../smt/solver';
import { type Extremum, extremum } from '../explore/extremum';
import { comparison, hasValue } from '../explore/predicates';
import type { Consistent, Solutions } from '../explore/solutions';
import { type Box, SearchRegion } from './search-region';

/** How many more points are looked for once a front is known to have no end. */
const SAMPLE_SIZE = 48;

type Climb = Consistent | 'empty' | 'endless';

/** Thrown when the solver has no answer. */
export class Stopped extends Error {
  constructor(readonly answer: Unknown & { readonly best?: Consistent }) {
    super(answer.detail);
  }
}

/**
 * Finds a front with any solver. Whatever dominates a design in a box is in that box too, so the
 * box's lexicographic best is optimal; each such point cuts the boxes that are left to search.
 */
export class FrontSearch {
  /** By objective: its best value over all designs. */
  readonly extremes: Extremum[] = [];
  isEndless = false;
  /** The objectives, turned so that less is better. */
  private readonly costs: readonly Expression[];
  private readonly designs: Solutions;
  private readonly region: SearchRegion;
  private samples = 0;

  constructor(
    solutions: Solutions,
    objectives: readonly Objective[],
    private readonly onPoint: (point: Consistent) => void,
  ) {
    this.costs = objectives.map(({ goal, expression: operand }) =>
      goal === 'minimize' ? operand : { kind: 'negate', sort: operand.sort, operand },
    );
    this.designs = solutions.where(...objectives.map(({ expression }) => hasValue(expression)));
    this.region = new SearchRegion(objectives.length);
  }

  async run(): Promise<void> {
    const { region, costs } = this;
    const everything = region.next()!;
    for (const [at, cost] of costs.entries()) {
      const extreme = await this.least(this.designs, cost);
      if (extreme.kind === 'absent') return;
      this.extremes.push(extreme);
      if (extreme.kind === 'attained') await this.searchFrom(everything, at);
      else this.isEndless = true;
    }
    const first = Math.max(
      0,
      this.extremes.findIndex(({ kind }) => kind === 'attained'),
    );
    for (let box = region.next(); box && this.samples < SAMPLE_SIZE; box = region.next()) {
      const climb = await this.searchFrom(box, first);
      if (climb === 'empty') region.exhaust(box);
      else if (climb === 'endless') await this.sample(box);
    }
  }

  private async searchFrom(box: Box, first: number): Promise<Climb> {
    const climb = await this.climb(this.within(box), first);
    if (climb === 'endless') this.isEndless = true;
    else if (climb !== 'empty') {
      this.accept(climb);
      this.region.exhaust(box.with(first, this.costsOf(climb)[first]));
    }
    return climb;
  }

  /** Where a box has no best design, looks for an optimal one about its middle. */
  private async sample(box: Box): Promise<void> {
    const sides = [...box.keys()].filter((at) => box[at]);
    const side = sides[this.samples % sides.length];
    let half = this.within(box);
    let climb: Climb = 'endless';
    if (side !== undefined) {
      const lowest = await this.least(half, this.costs[side]!);
      const bound = box[side]!;
      const middle = 'value' in lowest ? lowest.value.add(bound).div(2) : bound.sub(1);
      half = half.where(this.atMost(side, middle));
      climb = await this.climb(half, side + 1);
    }
    if (climb === 'endless') {
      const seed = await half.find();
      if (seed.kind === 'unknown') throw new Stopped(seed);
      const bounds = this.costsOf(seed as Consistent).map((value, at) => this.atMost(at, value));
      climb = await this.climb(half.where(...bounds), 0);
    }
    if (typeof climb === 'string') this.region.exhaust(box);
    else this.accept(climb);
  }

  /** Minimises each cost in turn, starting at `first`, and holds on to what it has gained. */
  private async climb(start: Solutions, first: number): Promise<Climb> {
    let [left, climb]: [Solutions, Climb] = [start, 'empty'];
    for (const step of this.costs.keys()) {
      const at = (first + step) % this.costs.length;
      const extreme = await this.least(left, this.costs[at]!);
      if (extreme.kind !== 'attained') return extreme.kind === 'absent' ? 'empty' : 'endless';
      climb = extreme.best;
      left = left.where(this.atMost(at, extreme.value));
    }
    return climb;
  }

  private async least(among: Solutions, cost: Expression): Promise<Extremum> {
    const extreme = await extremum(among, 'minimize', cost);
    if (extreme.kind === 'unknown') throw new Stopped(extreme);
    return extreme;
  }

  private accept(point: Consistent): void {
    const vector = this.costsOf(point);
    if (!this.region.has(vector)) return;
    this.region.cover(vector);
    if (this.isEndless) this.samples++;
    this.onPoint(point);
  }

  private within(box: Box): Solutions {
    const bounds = box.flatMap((bound, at) =>
      bound ? [comparison(this.costs[at]!, '<', constant(bound))] : [],
    );
    return this.designs.where(...bounds);
  }

  private atMost(at: number, bound: Fraction): Expression {
    return comparison(this.costs[at]!, '<=', constant(bound));
  }

  private costsOf({ solution }: Consistent): Fraction[] {
    const evaluator = new Evaluator(solution);
    return this.costs.map((cost) => evaluator.value(cost) as Fraction);
  }
}
