import { Undecided } from '../effort';
import type { Chooser } from '../logic/chooser';
import { ALWAYS, type Formula } from '../logic/formulas';
import { Valuation } from '../logic/logic';
import {
  type Counter,
  fillOf,
  isDemanding,
  isNoHeavier,
  type Monitor,
  startOf,
  tickOf,
} from '../monitor';
import type { Selection } from './excerpt';
import type { Plan, Stage } from './plan';

/** The values of one group's signals over time. */
export interface Course {
  readonly phases: readonly { readonly values: Valuation; readonly ticks: number }[];
  /** The phase with which the loop starts. Without it, a dead end follows the last phase. */
  readonly loopStart?: number;
  /** Of a dead end: the monitors that clash there, and the counts that they have. */
  readonly deadEnd?: { readonly monitors: readonly Monitor[]; readonly counts: Counts };
}

/** The counters that do not start as in a new run. */
export type Counts = ReadonlyMap<Counter, number>;

/** What all simulations of one group share. */
export interface Habits {
  readonly chooser: Chooser;
  /** The values that signals keep while nothing asks otherwise. */
  readonly calm: Valuation;
  /** Collapsed requirements that are known to stand in the way of others. */
  readonly restless: ReadonlySet<Formula>;
}

const MOST_PHASES = 100_000;
/** The most phases in a loop. */
const MOST_REMEMBERED = 500;
/** How long a loop may take to close once nothing more is planned or due. */
const MOST_IDLE_PHASES = 300;
/** These last one tick each, which closes most loops at once. */
const BRIEF_PHASES = 16;

/** Runs all the monitors of a group along a plan, and keeps them as quiet as it can. */
export class Simulation {
  private readonly counters: readonly Counter[];
  private readonly standing: readonly Formula[];
  private readonly wishes: readonly Formula[];
  private readonly phases: Course['phases'][number][] = [];
  /** The counts before each of the latest phases. */
  private readonly history: (readonly number[])[] = [];
  private counts: readonly number[];
  private values: Valuation;
  private elapsed = 0;

  constructor(
    private readonly habits: Habits,
    private readonly monitors: readonly Monitor[],
    private readonly start: Counts,
  ) {
    this.counters = monitors.flatMap(({ counters }) => counters);
    this.counts = this.counters.map((counter) => start.get(counter) ?? startOf(counter));
    this.standing = monitors
      .map(({ standing }) => standing.formula)
      .filter((one) => one !== ALWAYS);
    this.wishes = monitors
      .filter(
        ({ standing, collapsed }) =>
          standing.formula !== collapsed && !habits.restless.has(collapsed),
      )
      .map(({ collapsed }) => collapsed);
    this.values = habits.calm;
  }

  /** A course that does what the plan is for, or else the monitors that the plan overlooked. */
  async follow({ stages, loop }: Plan, planned: Selection): Promise<Course | Selection> {
    let idle = 0;
    let overlooked: Selection | undefined;
    for (let at = 0; ; at++) {
      const isPastStages = at >= stages.length;
      const stage: Stage | undefined = isPastStages
        ? loop?.[(at - stages.length) % loop.length]
        : stages[at];
      for (let left = stage?.ticks ?? 1; left > 0;) {
        const wanted = stage?.formulas ?? [];
        const clash = await this.chooseValues(wanted, []);
        if (clash) {
          // A plan asks for more than it needs, so a run that strays from it may still do.
          const deadEnd = wanted.length > 0 ? await this.chooseValues([], wanted) : clash;
          if (deadEnd && !loop) return this.endingIn(deadEnd, planned);
          overlooked ??= await this.blame(clash, wanted, planned);
          if (deadEnd) return overlooked;
        }
        if (!stage) return overlooked ?? new Map();
        left -= this.advance(loop && this.phases.length < BRIEF_PHASES ? 1 : left);
        if (this.phases.length > MOST_PHASES)
          throw new Undecided('The run grows too long to follow.');
        if (!loop) continue;
        const loopStart = this.loopStart();
        if (loopStart !== undefined) return { phases: this.phases, loopStart };
        if (isPastStages && !this.isStartDue() && ++idle > MOST_IDLE_PHASES + 4 * loop.length)
          return overlooked ?? this.busiest(planned);
      }
    }
  }

  private demanding(): Counter[] {
    return this.counters.filter((counter, at) =>
      isDemanding(counter, fillOf(counter, this.counts[at]!)),
    );
  }

  private isStartDue(): boolean {
    return [...this.start].some(([{ bound }, count]) => count + this.elapsed < bound);
  }

  /** Meets the demands, answers what is awaited and starts nothing new, in that order. */
  private async chooseValues(
    planned: readonly Formula[],
    hoped: readonly Formula[],
  ): Promise<Formula[] | undefined> {
    const { counters, counts } = this;
    const demands = [
      ...planned,
      ...this.standing,
      ...this.demanding().map(({ demand }) => demand.formula),
    ];
    const awaited = counters
      .flatMap(({ role, bound, monitor }, at) =>
        role === 'within' && counts[at]! > 0
          ? [{ met: monitor.met, left: bound - counts[at]! }]
          : [],
      )
      .sort((a, b) => a.left - b.left);
    const isDemanded = new Set(demands);
    const wishes = [
      ...new Set([...hoped, ...awaited.map(({ met }) => met), ...this.wishes]),
    ].filter((wish) => !isDemanded.has(wish));
    for (;;) {
      const found = await this.habits.chooser.choose([...demands, ...wishes], this.values);
      if (found instanceof Valuation) {
        this.values = found;
        return undefined;
      }
      const least = wishes.findLastIndex((wish) => found.includes(wish));
      if (least < 0) return found;
      wishes.splice(least, 1);
    }
  }

  /** Keeps the values until a counter is full, at the most. Gives the number of ticks. */
  private advance(most: number): number {
    const { counters, counts, values } = this;
    const fills = counters.map((counter, at) => fillOf(counter, counts[at]!));
    const { moves, repeats } = tickOf(counters, fills, values)!;
    const room = counters.reduce(
      (least, { bound }, at) =>
        moves[at] === 'count' ? Math.min(least, bound - counts[at]!) : least,
      most,
    );
    const ticks = repeats && room < Infinity ? room : 1;
    this.phases.push({ values, ticks });
    this.elapsed += ticks;
    this.history.push(counts);
    if (this.history.length > MOST_REMEMBERED) this.history.shift();
    this.counts = counters.map(({ bound }, at) =>
      moves[at] === 'count' ? counts[at]! + ticks : moves[at] === 'fill' ? bound : 0,
    );
    return ticks;
  }

  /** The latest phases can be repeated if each burden is no heavier for them, or is met in them all. */
  private loopStart(): number | undefined {
    const { counters, counts, phases, history } = this;
    for (let back = 1; back <= history.length; back++) {
      const before = history.at(-back)!;
      const isRepeatable = counters.every(
        (counter, at) =>
          isNoHeavier(counter, counts[at]!, before[at]!) || this.isMetInLast(back, counter.monitor),
      );
      if (isRepeatable) return phases.length - back;
    }
    return undefined;
  }

  private isMetInLast(count: number, { met }: Monitor): boolean {
    for (let back = 1; back <= count; back++) {
      if (!this.phases.at(-back)!.values.holds(met)) return false;
    }
    return true;
  }

  /** The one monitor, of those not planned for, that most keeps a loop from closing. */
  private busiest(planned: Selection): Selection {
    const scores = this.counters.map((counter, at) =>
      planned.get(counter.monitor)
        ? 0
        : this.history.filter((before) => !isNoHeavier(counter, this.counts[at]!, before[at]!))
            .length,
    );
    const best = Math.max(0, ...scores);
    return new Map(best > 0 ? [[this.counters[scores.indexOf(best)]!.monitor, true]] : []);
  }

  private async endingIn(clash: readonly Formula[], planned: Selection): Promise<Course> {
    const monitors = [...(await this.blame(clash, [], planned)).keys()];
    const counts = new Map(this.counters.map((counter, at) => [counter, this.counts[at]!]));
    return { phases: this.phases, deadEnd: { monitors, counts } };
  }

  /** The monitors behind the fewest demands of a clash that still rule out what is wanted. */
  private async blame(
    clash: readonly Formula[],
    wanted: readonly Formula[],
    planned: Selection,
  ): Promise<Selection> {
    const sources = [
      ...this.demanding().map(({ demand, monitor }) => ({ demand, monitor, isTimed: true })),
      ...this.monitors.map((monitor) => ({ demand: monitor.standing, monitor, isTimed: false })),
    ];
    const unplanned = clash.filter((formula) => !wanted.includes(formula));
    const blamed = new Map<Monitor, boolean>();
    for (const formula of await this.habits.chooser.shrink(unplanned, wanted)) {
      // Of several with one demand, take a monitor that is planned for, and else the simplest.
      const alike = sources.filter(({ demand }) => demand.formula === formula);
      const { monitor, isTimed } =
        alike.findLast((one) =>
          one.isTimed ? planned.get(one.monitor) : planned.has(one.monitor),
        ) ?? alike.at(-1)!;
      blamed.set(monitor, isTimed || blamed.get(monitor) === true);
    }
    return blamed;
  }
}
