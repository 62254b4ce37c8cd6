import { type Expression, operandsOf } from '@core/model/expression';
import { Script } from '../../../smt/script';
import { not, or } from '../../../smt/term';
import { Undecided } from '../effort';
import type { Point } from '../logic/cluster';
import { isEquivalence } from '../logic/formulas';
import type { Logic, Valuation } from '../logic/logic';
import type { Demand, Monitor } from '../monitor';
import { signalsIn } from '../requirement-set';
import type { SignalSpace } from '../signal-space';
import { exclusionQuery } from './exclusion-query';
import type { Exclusion } from './reach-clash';
import type { Contest, Split } from './split-demands';

/** Whichever demands of the contest are in force, an exclusion forbids them or an answer meets them. */
export interface ContestProof {
  readonly contest: Contest;
  readonly answers: readonly Valuation[];
  readonly exclusions: readonly Exclusion[];
}

/** Checks that no dead end can be reached, with the evaluator and the solver alone. */
export async function recheckTiming(
  { space, effort }: Logic,
  monitors: readonly Monitor[],
  { agreed }: Split,
  proofs: readonly ContestProof[],
): Promise<void> {
  const confirm = (isRight: boolean): void => {
    if (!isRight) throw new Undecided('The proof did not pass its recheck.');
  };
  const clusters = [...agreed.keys(), ...proofs.flatMap(({ contest }) => [...contest.clusters])];
  confirm(new Set(clusters).size === clusters.length);

  const contested = new Set<unknown>(
    proofs.flatMap(({ contest }) => [...contest.standing, ...contest.counters]),
  );
  const settled = monitors.flatMap(({ standing, counters }) => [
    ...(contested.has(standing) ? [] : [standing]),
    ...counters.filter((counter) => !contested.has(counter)).map(({ demand }) => demand),
  ]);
  const values = new PartialValues(space);
  values.set([...agreed.values()]);
  confirm(settled.every((demand) => values.meet(demand)));

  for (const { contest, answers, exclusions } of proofs) {
    const script = new Script();
    const inForce = new Map(
      contest.counters.map((one) => [one, script.declare('Bool', () => one.role)]),
    );
    for (const answer of answers) {
      const points = [...contest.clusters].map((cluster) => answer.points[cluster]!);
      values.set(points);
      confirm(contest.standing.every((demand) => values.meet(demand)));
      script.assert(
        or([...inForce].flatMap(([{ demand }, term]) => (values.meet(demand) ? [] : [term]))),
      );
      values.forget(points);
    }
    for (const exclusion of exclusions) {
      confirm((await effort.solve(exclusionQuery(space, exclusion))).kind === 'unsat');
      script.assert(or(exclusion.counters.map((counter) => not(inForce.get(counter)!))));
    }
    const isPlain = script.assertions.some(({ constant }) => constant === false);
    confirm(isPlain || (await effort.solve(script.query([]))).kind === 'unsat');
  }
}

/** Values for some of the signals. */
class PartialValues {
  private readonly values = new Map();
  private readonly evaluator;

  constructor(space: SignalSpace) {
    this.evaluator = space.evaluator(this.values);
  }

  set(points: readonly Point[]): void {
    for (const point of points)
      point.values.forEach((value, signal) => this.values.set(signal, value));
  }

  forget(points: readonly Point[]): void {
    for (const point of points) point.values.forEach((_, signal) => this.values.delete(signal));
  }

  /** Whatever the other signals are. */
  meet({ predicate }: Demand): boolean {
    return this.truth(predicate) === true;
  }

  private truth(predicate: Expression): boolean | undefined {
    const { kind } = predicate;
    if (!['not', 'all', 'any', 'implies'].includes(kind) && !isEquivalence(predicate)) {
      const isKnown = signalsIn(predicate).every((signal) => this.values.has(signal));
      return isKnown ? this.evaluator.holds(predicate) : undefined;
    }
    const parts = operandsOf(predicate).map((operand) => this.truth(operand));
    if ((kind === 'not' || kind === 'implies') && parts[0] !== undefined) parts[0] = !parts[0];
    const decisive = kind !== 'all';
    if (kind !== 'compare' && parts.includes(decisive)) return decisive;
    if (parts.includes(undefined)) return undefined;
    return kind === 'compare'
      ? (parts[0] === parts[1]) === (predicate.comparator === '=')
      : !decisive;
  }
}
