import { attempt, Undecided } from '../effort';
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
/** Of one contest, whose clashes are often variations on one fault. */
const MOST_DEAD_ENDS = 10;
const MOST_DOUBTS = 3;

/**
 * Courses after which no values are legal. If it ends without one, it has rechecked a proof that
 * there are none; where it has no such proof, it throws `Undecided`.
 *
 * A run that cannot go on for ever gets stuck at some tick, where demands clash. So each minimal
 * clash is either reached or shown never to arise.
 */
export async function* findDeadEnds(
  habits: Habits,
  monitors: readonly Monitor[],
): AsyncGenerator<Course> {
  const { logic } = habits.chooser;
  const split = await splitDemands(logic, monitors);
  const proofs: ContestProof[] = [];
  let doubt: Undecided | undefined;
  for (const contest of split.contests) {
    const search = new ContestSearch(habits, monitors, split, contest);
    const failure = await attempt(() => search.run());
    yield* search.deadEnds;
    doubt ??= failure ?? search.doubts[0];
    if (search.deadEnds.length === 0) proofs.push(search);
  }
  if (doubt) throw doubt;
  if (proofs.length === split.contests.length) await recheckTiming(logic, monitors, split, proofs);
}

/** Goes through the sets of demands that can be in force at once, the largest first. */
class ContestSearch implements ContestProof {
  readonly answers: Valuation[] = [];
  readonly exclusions: Exclusion[] = [];
  readonly deadEnds: Course[] = [];
  readonly doubts: Undecided[] = [];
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

  async run(): Promise<undefined> {
    const { contest, untried, literals, chooser } = this;
    const standing = contest.standing.map(({ formula }) => formula);
    for (let round = 0; !untried.solve([], () => true); round++) {
      if (this.deadEnds.length >= MOST_DEAD_ENDS || this.doubts.length >= MOST_DOUBTS) return;
      if (round > MOST_ROUNDS)
        throw tooEntangled(new Map(contest.counters.map(({ monitor }) => [monitor, true])));
      const inForce = contest.counters.filter((counter) => untried.holds(literals.get(counter)!));
      const demands = new Map(inForce.map((counter) => [counter.demand.formula, counter]));
      const found = await chooser.choose([...standing, ...demands.keys()]);
      if (found instanceof Valuation) this.answer(found.with(this.split.agreed));
      else {
        const core = await chooser.shrink(
          found.filter((formula) => demands.has(formula)),
          standing,
        );
        await this.examine(core.map((formula) => demands.get(formula)!));
      }
    }
  }

  private answer(values: Valuation): void {
    this.answers.push(values);
    const unmet = this.contest.counters.filter(({ demand }) => !values.holds(demand.formula));
    this.untried.addClause(unmet.map((counter) => this.literals.get(counter)!));
  }

  private async examine(clash: readonly Counter[]): Promise<void> {
    const found = await attempt(() => reachClash(this.habits, this.monitors, clash));
    if (found instanceof Undecided) this.doubts.push(found);
    else if ('phases' in found) this.deadEnds.push(found);
    else this.exclusions.push(found);
    const settled = 'zones' in found ? found.counters : clash;
    this.untried.addClause(settled.map((counter) => opposite(this.literals.get(counter)!)));
  }
}
