import { type Formula, negation } from '@core/behavior/formula';
import { Script, type Valuation } from '../../../smt/script';
import type { Answer, Solver, Unknown } from '../../../smt/solver';
import { implies, not, or, type Term } from '../../../smt/term';
import { badStates, type Goal } from '../goal';
import type { InteractionInvariants } from '../invariants/interaction-invariants';
import { automataIn } from '../invariants/roles';
import type { ProofCache } from '../proof-cache';
import { assertLinear } from './linear-terms';
import { type Candidate, MarkingTerms } from './marking-terms';
import { assertStateEquation, type FiringCounts } from './state-equation';
import { termOf } from './state-terms';
import { SuccessorTerms } from './successor-terms';

export type Attempt =
  | { readonly kind: 'excluded' }
  /** No invariant refutes it. */
  | { readonly kind: 'candidate'; readonly candidate: Candidate; readonly counts?: FiringCounts }
  | { readonly kind: 'out-of-rounds' }
  | Unknown;

export interface Effort {
  /** How many candidates may be refuted by traps. */
  readonly rounds: number;
  readonly signal: AbortSignal;
}

/** Past this many characters, a query repays a solver's preprocessing. */
const LARGE_QUERY = 20_000;
const SMALL_SUM = 64;
export const BATCH = 200;

/** Asks the solver for bad states within the invariants. */
export class Prover {
  private readonly badStates = new Map<Goal, Formula>();

  constructor(
    readonly invariants: InteractionInvariants,
    private readonly solver: Solver,
    private readonly cache: ProofCache,
  ) {}

  byInvariants(goal: Goal, effort: Effort): Promise<Attempt> {
    const state = this.anyState();
    state.assert(this.bad(goal));
    return this.refine(state, `${goal.key} by invariants`, effort);
  }

  /**
   * Whether the small sums around them exclude all cases of a `never`, a batch at a time. For
   * thousands of cases, one query takes a solver quadratic time.
   */
  async byNeighbourhoods(
    { key, nevers }: Goal & { kind: 'never' },
    signal: AbortSignal,
  ): Promise<boolean> {
    const { net, linear } = this.invariants;
    const ownerOf = (column: number): number =>
      (net.places[column] ?? net.system.variables[column - net.places.length]!).automaton;
    const sums = linear
      .filter(({ size }) => size <= SMALL_SUM)
      .map((weights) => ({ weights, owners: [...weights.keys()].map(ownerOf) }));

    for (let start = 0; start < nevers.length; start += BATCH) {
      const bad = badStates(net.system, {
        kind: 'never',
        key,
        nevers: nevers.slice(start, start + BATCH),
      });
      const read = automataIn(net.system, bad);
      const near = sums.filter(({ owners }) => owners.some((owner) => read.has(owner)));
      const script = new Script();
      const state = new MarkingTerms(
        script,
        net,
        new Set([...read, ...near.flatMap(({ owners }) => owners)]),
      );
      assertLinear(
        state,
        near.map(({ weights }) => weights),
      );
      state.assert(bad);
      if ((await this.solve(script, `${key} from ${start}`, signal, false)).kind !== 'unsat')
        return false;
    }
    return true;
  }

  /** Knows, beyond its linear invariants, that nothing fires backwards or in fractions. */
  byStateEquation(goal: Goal, effort: Effort): Promise<Attempt> {
    const state = this.anyState();
    state.assert(this.bad(goal));
    const readCounts = assertStateEquation(state.script, state.net, state);
    return this.refine(state, `${goal.key} by the state equation`, effort, readCounts);
  }

  /** Excludes that one step leads to the goal from a state that is bad for none of `avoided`. */
  byInduction(goal: Goal, avoided: readonly Goal[], effort: Effort): Promise<Attempt> {
    const state = this.anyState();
    for (const other of avoided) {
      // That a step is taken already says that this state is no deadlock.
      if (other.kind !== 'deadlock') state.assert(negation(this.bad(other)));
    }
    new SuccessorTerms(state.net.system, state).assert(this.bad(goal));
    return this.refine(state, `${goal.key} by induction`, effort);
  }

  /** A solution of the state equation for this one state, if the solver finds any. */
  async countsFor(
    { places, values }: Candidate,
    signal: AbortSignal,
  ): Promise<FiringCounts | undefined> {
    const script = new Script();
    const marked = new Set(places);
    const readCounts = assertStateEquation(script, this.invariants.net, {
      token: (place) => termOf(Number(marked.has(place))),
      value: (variable) => (values.has(variable) ? termOf(values.get(variable)!) : undefined),
    });
    const answer = await this.solve(script, 'counts', signal, true);
    return answer.kind === 'sat' ? readCounts(script.valuation(answer.values)) : undefined;
  }

  private bad(goal: Goal): Formula {
    if (!this.badStates.has(goal))
      this.badStates.set(goal, badStates(this.invariants.net.system, goal));
    return this.badStates.get(goal)!;
  }

  private anyState(): MarkingTerms {
    const { net, linear } = this.invariants;
    const state = new MarkingTerms(new Script(), net);
    assertLinear(state, linear);
    return state;
  }

  private async refine(
    state: MarkingTerms,
    key: string,
    { rounds, signal }: Effort,
    readCounts?: (valuation: Valuation) => FiringCounts,
  ): Promise<Attempt> {
    const { script } = state;
    const { traps, exclusions } = this.invariants;
    const said = { traps: 0, exclusions: 0 };
    const catchUp = (): void => {
      const marked = (place: number): Term => state.marked[place]!;
      for (const trap of traps.slice(said.traps)) script.assert(or(trap.map(marked)));
      for (const { place, rivals } of exclusions.slice(said.exclusions))
        script.assert(implies(marked(place), not(or(rivals.map(marked)))));
      [said.traps, said.exclusions] = [traps.length, exclusions.length];
    };

    catchUp();

    for (let round = 0; round <= rounds; round++) {
      const answer = await this.solve(script, key, signal, script.logic === 'QF_UF');
      if (answer.kind === 'unknown') return answer;
      if (answer.kind === 'unsat') return { kind: 'excluded' };
      const valuation = script.valuation(answer.values);
      const candidate = state.read(valuation);
      if (!this.invariants.refute(candidate.places))
        return { kind: 'candidate', candidate, counts: readCounts?.(valuation) };
      catchUp();
    }
    return { kind: 'out-of-rounds' };
  }

  /** Preprocessing pays for pure clauses and pure equations, and stalls Z3 on a mix of the two. */
  private async solve(
    script: Script,
    key: string,
    signal: AbortSignal,
    isPure: boolean,
  ): Promise<Answer> {
    const query = script.query([]);
    if (this.cache.refutes(key, query.commands)) return { kind: 'unsat', failed: [] };
    const oneShot = isPure && query.commands.length > LARGE_QUERY;
    const answer = await this.solver.solve({ ...query, oneShot }, signal);
    if (answer.kind === 'unsat') this.cache.keepRefutation(key, query.commands);
    return answer;
  }
}
