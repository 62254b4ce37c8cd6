import { attempt, GLANCE, Postponed, Undecided } from '../effort';
import { Chooser } from '../logic/chooser';
import { type Logic, Valuation } from '../logic/logic';
import { opposite, Sat } from '../logic/sat';
import type { Counter, Monitor } from '../monitor';
import { tooEntangled } from '../runs/excerpt';
import type { Course, Habits } from '../runs/simulation';
import { type ContestProof, recheckTiming } from './recheck-timing';
import { type Exclusion, reachClash } from './reach-clash';
import { type Contest, type Split, splitDemands } from './split-demands';

const MOST_ROUNDS = 20_000;
const COST_OF_ROUND = 4_000;
/** Of one contest. Past the first few, which may be variations on one fault, they share no counter. */
const [FEW_DEAD_ENDS, MOST_DEAD_ENDS] = [5, 20];
const [MOST_DOUBTS_AT_A_GLANCE, MOST_DOUBTS] = [30, 3];

/**
 * Courses after which no values are legal. If it ends without one, it has rechecked a proof that
 * there are none; where it has no such proof, it throws `Undecided`.
 *
 * A run that cannot go on for ever gets stuck at some tick, where demands clash. So each minimal
 * clash is either reached or shown never to arise, with the given allowance for each.
 */
export async function* findDeadEnds(
  habits: Habits,
  monitors: readonly Monitor[],
  allowance: number,
): AsyncGenerator<Course> {
  const { logic } = habits.chooser;
  const split = await splitDemands(logic, monitors);
  const proofs: ContestProof[] = [];
  const doubts: Undecided[] = [];
  for (const contest of split.contests) {
    const search = new ContestSearch(habits, monitors, split, contest);
    yield* search.run(allowance);
    if (search.deadEnds > 0) continue;
    doubts.push(...search.doubts);
    proofs.push(search);
  }
  if (doubts.length > 0) throw doubts.find((doubt) => doubt instanceof Postponed) ?? doubts[0]!;
  if (proofs.length === split.contests.length) await recheckTiming(logic, monitors, split, proofs);
}

/** Goes through the sets of demands that can be in force at once, the largest first. */
class ContestSearch implements ContestProof {
  readonly answers: Valuation[] = [];
  readonly exclusions: Exclusion[] = [];
  readonly doubts: Undecided[] = [];
  deadEnds = 0;
  private readonly logic: Logic;
  private readonly chooser: Chooser;
  /** Has a variable for each counter; its solutions are the sets still to be tried. */
  private readonly untried = new Sat();
  private readonly literals: ReadonlyMap<Counter, number>;

  constructor(
    private readonly habits: Habits,
    private readonly monitors: readonly Monitor[],
    private readonly split: Split,
    readonly contest: Contest,
  ) {
    this.logic = habits.chooser.logic;
    this.chooser = new Chooser(this.logic);
    this.literals = new Map(
      contest.counters.map((counter) => [counter, this.untried.addVariable()]),
    );
  }

  async *run(allowance: number): AsyncGenerator<Course> {
    const mostDoubts = (): number =>
      allowance > GLANCE || this.deadEnds > 0 ? MOST_DOUBTS : MOST_DOUBTS_AT_A_GLANCE;
    while (this.deadEnds < MOST_DEAD_ENDS && this.doubts.length < mostDoubts()) {
      const clash = await attempt(() => this.nextClash(allowance));
      if (clash instanceof Undecided) this.doubts.push(clash);
      if (!Array.isArray(clash)) return;
      const deadEnd = await this.examine(clash, allowance);
      if (deadEnd) yield deadEnd;
    }
  }

  /** A minimal one; nothing once every set of demands is answered or settled. */
  private async nextClash(allowance: number): Promise<Counter[] | undefined> {
    const { contest, untried, literals, chooser } = this;
    const standing = contest.standing.map(({ formula }) => formula);
    while (!untried.solve([], () => true)) {
      const rounds = this.answers.length + this.exclusions.length;
      if (rounds * COST_OF_ROUND > allowance) throw new Postponed();
      if (rounds > MOST_ROUNDS)
        throw tooEntangled(new Map(contest.counters.map(({ monitor }) => [monitor, true])));
      const inForce = contest.counters.filter((counter) => untried.holds(literals.get(counter)!));
      const demands = new Map(inForce.map((counter) => [counter.demand.formula, counter]));
      const found = await chooser.choose([...standing, ...demands.keys()]);
      if (!(found instanceof Valuation)) {
        const blamed = found.filter((formula) => demands.has(formula));
        return (await chooser.shrink(blamed, standing)).map((formula) => demands.get(formula)!);
      }
      this.answer(found.with(this.split.agreed));
    }
    return undefined;
  }

  private answer(values: Valuation): void {
    this.answers.push(values);
    const unmet = this.contest.counters.filter(({ demand }) => !values.holds(demand.formula));
    this.untried.addClause(unmet.map((counter) => this.literals.get(counter)!));
  }

  private async examine(clash: readonly Counter[], allowance: number): Promise<Course | undefined> {
    const found = await this.logic.effort.within(allowance, () =>
      reachClash(this.habits, this.monitors, clash),
    );
    if (found instanceof Undecided) this.doubts.push(found);
    else if ('zones' in found) this.exclusions.push(found);
    const settled = 'zones' in found ? found.counters : clash;
    const idle = settled.map((counter) => opposite(this.literals.get(counter)!));
    this.untried.addClause(idle);
    if (!('phases' in found)) return undefined;
    if (++this.deadEnds >= FEW_DEAD_ENDS)
      idle.forEach((literal) => this.untried.addClause([literal]));
    return found;
  }
}
