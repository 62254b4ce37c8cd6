import type { Expression } from '@core/model/expression';
import type { Evaluator } from '@core/solution/evaluate';
import { negation } from '../../explore/predicates';
import { type Effort, Undecided } from '../effort';
import { signalsIn } from '../requirement-set';
import { SignalEncoder, type SignalSpace, type Values } from '../signal-space';
import type { Formula } from './formulas';
import { restingValue, sampleValues } from './sample-values';

/** The solver's earlier answers that are tried before it is asked again. */
const MOST_REMEMBERED = 64;

/** Values for the signals of one cluster. */
export class Point {
  private readonly truths = new Map<number, boolean>();
  private readonly evaluator: Evaluator;

  constructor(
    private readonly cluster: Cluster,
    readonly values: Values,
  ) {
    this.evaluator = cluster.space.evaluator(values);
  }

  /** Of an atom or its negation. */
  holds(literal: Formula): boolean {
    const node = literal >> 1;
    let truth = this.truths.get(node);
    if (truth === undefined) {
      truth = this.evaluator.holds(this.cluster.atoms.get(node)!);
      this.truths.set(node, truth);
    }
    return truth === (literal % 2 === 0);
  }
}

/** Signals that atoms tie together. It tells which of those atoms can hold at once. */
export class Cluster {
  readonly signals: readonly string[];
  readonly rest: Point;
  private readonly points: Point[];
  /** Whether `points` show all that the atoms can do, so that no solver is needed. */
  private readonly isSampled: boolean;
  private readonly clashes: Formula[][] = [];

  constructor(
    readonly space: SignalSpace,
    /** By node. */
    readonly atoms: ReadonlyMap<number, Expression>,
    private readonly effort: Effort,
  ) {
    this.signals = signalsIn(...atoms.values());
    const types = this.signals.map((signal) => [signal, space.types.get(signal)!] as const);
    this.rest = new Point(this, new Map(types.map(([name, type]) => [name, restingValue(type)])));
    const [name, type] = types.length === 1 ? types[0]! : [];
    const samples = type && sampleValues(type, [...atoms.values()]);
    this.isSampled = samples !== undefined || types.length === 0;
    const sampled = samples?.map((value) => new Point(this, new Map([[name!, value]]))) ?? [];
    this.points = [this.rest, ...sampled];
  }

  /** A point at which the literals hold, or else some of them that cannot hold together. */
  async find(literals: readonly Formula[], near: Point): Promise<Point | Formula[]> {
    const known = this.knownWith(literals);
    if (known) return known;
    if (!this.isSampled) {
      const asked = new Set(literals);
      const clash = this.clashes.find((some) => some.every((literal) => asked.has(literal)));
      return clash ?? this.solve(literals, near);
    }
    return literals.reduce(
      (clash, literal) => {
        const others = clash.filter((other) => other !== literal);
        return this.knownWith(others) ? clash : others;
      },
      [...literals],
    );
  }

  private knownWith(literals: readonly Formula[]): Point | undefined {
    return this.points.find((point) => literals.every((literal) => point.holds(literal)));
  }

  private async solve(literals: readonly Formula[], near: Point): Promise<Point | Formula[]> {
    const encoder = new SignalEncoder(this.space);
    const guards = literals.map((literal) => {
      const atom = this.atoms.get(literal >> 1)!;
      return encoder.guard(literal % 2 === 0 ? atom : negation(atom));
    });
    const read = encoder.wantSignals();
    const answer = await this.effort.solve(encoder.script.query(guards));
    if (answer.kind === 'unsat') {
      const clash = literals.filter((_, at) => answer.failed.includes(guards[at]!.text));
      this.clashes.push(clash);
      return clash;
    }
    const point = new Point(this, new Map([...near.values, ...read(answer.values)]));
    if (!literals.every((literal) => point.holds(literal)))
      throw new Undecided("The solver's values are wrong.");
    if (this.points.push(point) > MOST_REMEMBERED) this.points.splice(1, 1);
    return point;
  }
}
