import { setTimeout } from 'node:timers/promises';
import { replay, type Run } from '@core/behavior/run';
import { initialState, type Step } from '@core/behavior/steps';
import type { Edge, System } from '@core/behavior/system';
import type { BehaviorProof, InvariantProof } from '@core/contract/behavior';
import type { Instance } from '@core/solution/instance';
import { abortedAnswer } from '../../smt/abort';
import type { Solver, Unknown } from '../../smt/solver';
import { backwardProver } from './backward-prover';
import { type Goal, isReachedBy, lastSteps } from './goal';
import { componentInvariants } from './invariants/component-invariants';
import { InteractionInvariants } from './invariants/interaction-invariants';
import type { ProofCache } from './proof-cache';
import { describeProof } from './proof/describe-proof';
import { type Attempt, BATCH, Prover } from './proof/prover';
import { Exploration } from './search/exploration';
import { shorten } from './search/shorten';
import { Walker } from './search/walker';

export type Outcome =
  | { readonly verdict: 'holds'; readonly proof: BehaviorProof }
  | { readonly verdict: 'fails'; readonly run: Run; readonly isShortest: boolean }
  | {
      readonly verdict: 'unknown';
      /** Absent if every method ran to its end. */
      readonly cause?: Unknown;
      readonly states: number;
      readonly depth: number;
    };

export interface Tuning {
  /** The first search, which settles small systems before any invariant is computed. */
  readonly quickStates: number;
  /** The last search. */
  readonly mostStates: number;
  /** For the runs towards one candidate, in interactions looked at. */
  readonly walkWork: number;
  /** Of one automaton; variables that need more keep their intervals. */
  readonly mostPlaces: number;
}

export const TUNING: Tuning = {
  quickStates: 5_000,
  mostStates: 3_000_000,
  walkWork: 3_000_000,
  mostPlaces: 1_024,
};

export interface DecideOptions {
  readonly solver: Solver;
  readonly signal: AbortSignal;
  readonly cache: ProofCache;
  readonly tuning?: Partial<Tuning>;
  /** The solution that the system was made of; without it there is no backward search. */
  readonly root?: Instance;
}

/** Traps get a few rounds before induction is tried, and many after it. */
const [FIRST_ROUNDS, LAST_ROUNDS] = [8, 400];
const MOST_BACKWARD_INTERACTIONS = 200;
const QUICK_WORK = 300_000;
/** The searches join in once the solver has had this long to itself, plus 1 ms an interaction. */
const HEAD_START_MS = 3_000;

/** Decides the goals of one system, by every method in turn from the cheapest. */
export class Decision {
  private readonly outcomes = new Map<Goal, Outcome>();
  private readonly tuning: Tuning;
  private readonly exploration: Exploration;
  private readonly walker: Walker;
  private readonly allSettled = new AbortController();
  private readonly signal: AbortSignal;
  private prover?: Prover;
  private solverFault?: Unknown;

  constructor(
    private readonly system: System,
    private readonly goals: readonly Goal[],
    private readonly options: DecideOptions,
  ) {
    this.tuning = { ...TUNING, ...options.tuning };
    this.signal = AbortSignal.any([options.signal, this.allSettled.signal]);
    this.exploration = new Exploration(system);
    this.walker = new Walker(system, options.signal);
  }

  /** In the order of the goals. */
  async decide(): Promise<Outcome[]> {
    const { system, exploration, tuning, options } = this;
    const workPerState = (system.interactions.length + 1) * (1 + system.automata.length / 200);
    const affordable = Math.floor(QUICK_WORK / workPerState);
    await this.explore(Math.min(tuning.quickStates, affordable), false);

    const net = exploration.isComplete
      ? undefined
      : await componentInvariants(system, options.signal, tuning.mostPlaces);
    if (net) {
      const invariants = new InteractionInvariants(net, options.cache);
      this.prover = new Prover(invariants, options.solver, options.cache);
      const proving = this.prove(this.prover);
      const headStart = HEAD_START_MS + system.interactions.length;
      await Promise.race([proving, setTimeout(headStart, undefined, { ref: false })]);
      await Promise.all([proving, this.searchOn()]);
    }

    const cause = options.signal.aborted ? abortedAnswer(options.signal) : this.solverFault;
    const bound = { states: exploration.visited, depth: exploration.depth };
    return this.goals.map(
      (goal) => this.outcomes.get(goal) ?? { verdict: 'unknown', cause, ...bound },
    );
  }

  /** After `decide`: those of the groups of which no edge is ever enabled, as far as is proved. */
  async deadAmong(groups: readonly (readonly Edge[])[]): Promise<(readonly Edge[])[]> {
    const { exploration, walker, prover, options } = this;
    const isUnseen = (edges: readonly Edge[]): boolean =>
      edges.every((edge) => !exploration.firedEdges.has(edge) && !walker.firedEdges.has(edge));
    if (exploration.isComplete) return groups.filter(isUnseen);
    if (!prover) return [];

    const { liveEdges } = prover.invariants.net;
    const dead = groups.filter((edges) => edges.every((edge) => !liveEdges.has(edge)));
    const doubtful = (): (readonly Edge[])[] =>
      groups.filter((edges) => isUnseen(edges) && !dead.includes(edges));
    for (let work = 2_000; work < this.tuning.walkWork && doubtful().length > 0; work *= 8)
      await walker.search(undefined, work);
    for (const edges of doubtful()) {
      if (options.signal.aborted) break;
      const goal: Goal = { kind: 'firing', key: 'firing', edges: new Set(edges) };
      const effort = { rounds: FIRST_ROUNDS, signal: options.signal };
      if ((await prover.byInvariants(goal, effort)).kind === 'excluded') dead.push(edges);
    }
    return dead;
  }

  private get open(): Goal[] {
    return this.signal.aborted ? [] : this.goals.filter((goal) => !this.outcomes.has(goal));
  }

  private async prove(prover: Prover): Promise<void> {
    const { signal } = this;
    const { invariants } = prover;
    const unfinished = new Set<Goal>();
    const tryInvariants = async (goals: readonly Goal[], rounds: number): Promise<void> => {
      for (const goal of goals) {
        if (this.outcomes.has(goal)) continue;
        const attempt = await prover.byInvariants(goal, { rounds, signal });
        if (attempt.kind === 'out-of-rounds') unfinished.add(goal);
        else unfinished.delete(goal);
        await this.conclude(goal, attempt, 'invariants');
      }
    };

    for (const goal of this.open) {
      if (
        goal.kind === 'range' &&
        ![...goal.variables].some((at) => invariants.net.mayOverflow.has(at))
      )
        this.holds(goal, 'intervals');
      const isLong = goal.kind === 'never' && goal.nevers.length > 2 * BATCH;
      if (isLong && (await prover.byNeighbourhoods(goal, signal))) this.holds(goal, 'invariants');
    }
    if (this.options.cache.hadExclusions) await invariants.addExclusions(signal);
    await tryInvariants(this.open, 0);
    const isStronger = this.open.length > 0 && (await invariants.addExclusions(signal));
    await tryInvariants(isStronger ? this.open : [...unfinished], FIRST_ROUNDS);
    await this.induce(prover);
    await tryInvariants([...unfinished], LAST_ROUNDS);

    const effort = { rounds: LAST_ROUNDS, signal };
    for (const goal of this.open)
      await this.conclude(goal, await prover.byStateEquation(goal, effort), 'state-equation');
    await this.searchBackward();
  }

  /** Only for unbounded numbers, with which the last search seldom ends. */
  private async searchBackward(): Promise<void> {
    const { system, signal } = this;
    const { root, solver } = this.options;
    const goals = this.open;
    const isSmall = system.interactions.length <= MOST_BACKWARD_INTERACTIONS;
    const isUnbounded = system.variables.some(({ high }) => high === Infinity);
    if (!root || goals.length === 0 || !isSmall || !isUnbounded) return;

    const decide = await backwardProver(root, { solver, signal });
    for (const goal of goals) {
      if (!this.open.includes(goal)) continue;
      const answer = await decide(goal);
      if (answer.verdict === 'holds') this.settle(goal, answer);
      if (answer.verdict === 'fails') this.fails(goal, answer.steps, false);
    }
  }

  /** Keeps the largest set of goals that no step can reach from a state that is free of them all. */
  private async induce(prover: Prover): Promise<void> {
    const { system, signal } = this;
    const start = initialState(system);
    const proved = this.goals.filter((goal) => this.outcomes.get(goal)?.verdict === 'holds');
    let hopeful = this.open.filter((goal) => !lastSteps(system, goal, start));
    for (let before = Infinity; hopeful.length < before;) {
      before = hopeful.length;
      for (const goal of hopeful) {
        const effort = { rounds: FIRST_ROUNDS, signal };
        const attempt = await prover.byInduction(goal, [...proved, ...hopeful], effort);
        if (attempt.kind !== 'excluded') hopeful = hopeful.filter((other) => other !== goal);
      }
    }
    for (const goal of hopeful) this.holds(goal, 'induction');
  }

  private async conclude(goal: Goal, attempt: Attempt, method: Method): Promise<void> {
    if (attempt.kind === 'excluded') return this.holds(goal, method);
    if (attempt.kind === 'unknown') this.solverFault = attempt;
    if (attempt.kind !== 'candidate' || this.tuning.walkWork === 0) return;

    const { places } = this.prover!.invariants.net;
    const { candidate } = attempt;
    const locations = candidate.places.map((place) => places[place]!.location);
    const counts = attempt.counts ?? (await this.prover!.countsFor(candidate, this.signal));
    // Without counts the candidate is unreachable, though a bad state may lie near it.
    const steps = await new Walker(this.system, this.signal).search(goal, this.tuning.walkWork, {
      locations,
      counts,
    });
    if (steps) this.fails(goal, shorten(this.system, goal, steps), false);
  }

  private async searchOn(): Promise<void> {
    const { system, tuning } = this;
    const walker = new Walker(system, this.signal);
    await this.explore(tuning.mostStates / 30, true);
    for (const goal of this.open) {
      const steps = await walker.search(goal, tuning.walkWork);
      if (steps) this.fails(goal, shorten(system, goal, steps), false);
    }
    await this.explore(tuning.mostStates, true);
  }

  private async explore(states: number, stopsEarly: boolean): Promise<void> {
    const { exploration, open, signal } = this;
    if (states === 0 || (stopsEarly && open.length === 0)) return;
    await exploration.advance(open, { states, stopsEarly }, signal);
    for (const [goal, steps] of exploration.traces) this.fails(goal, steps, true);

    const unreached = this.open.filter((goal) => !exploration.traces.has(goal));
    if (unreached.length === 0 || !exploration.isComplete) return;
    if (!(await exploration.isClosed(signal))) return;
    for (const goal of unreached)
      this.settle(goal, {
        verdict: 'holds',
        proof: { method: 'search', states: exploration.visited },
      });
  }

  private holds(goal: Goal, method: Method): void {
    this.settle(goal, { verdict: 'holds', proof: describeProof(method, this.prover!.invariants) });
  }

  /** A trace counts only once it has been replayed to the goal. */
  private fails(goal: Goal, steps: readonly Step[], isShortest: boolean): void {
    const run = this.outcomes.has(goal) ? undefined : replay(this.system, steps);
    if (run && isReachedBy(goal, run)) this.settle(goal, { verdict: 'fails', run, isShortest });
  }

  private settle(goal: Goal, outcome: Outcome): void {
    if (!this.outcomes.has(goal)) this.outcomes.set(goal, outcome);
    if (this.outcomes.size === this.goals.length) this.allSettled.abort();
  }
}

type Method = InvariantProof['method'];
