import type { Expression } from '@core/model/expression';
import type { Evaluator } from '@core/solution/evaluate';
import { negation } from '../../explore/predicates';
import { connected } from '../connected';
import { type Effort, Undecided } from '../effort';
import { signalsIn } from '../requirement-set';
import { SignalEncoder, type SignalSpace, type Values } from '../signal-space';
import type { Formula } from './formulas';
import { restingValue, sampleValues } from './sample-values';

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
  readonly rest: Point;
  private readonly signalsOf: ReadonlyMap<number, readonly string[]>;
  private readonly samples?: readonly Point[];
  private readonly answers = new Map<string, Point | Formula[]>();
  private readonly clashes: Formula[][] = [];

  constructor(
    readonly space: SignalSpace,
    /** By node. */
    readonly atoms: ReadonlyMap<number, Expression>,
    private readonly effort: Effort,
  ) {
    this.signalsOf = new Map([...atoms].map(([node, atom]) => [node, signalsIn(atom)]));
    const signals = [...this.signalsOf.values()].flat();
    this.rest = new Point(
      this,
      new Map(signals.map((name) => [name, restingValue(space.types.get(name)!)])),
    );
    this.samples = this.samplesFor([...atoms.keys()]);
  }

  /** A point at which the literals hold, or else some of them that cannot hold together. */
  async find(literals: readonly Formula[], near: Point): Promise<Point | Formula[]> {
    if (this.samples)
      return firstWith(this.samples, literals) ?? fewestClashing(this.samples, literals);
    const values = new Map(near.values);
    for (const some of connected(literals, (literal) => this.signalsOf.get(literal >> 1)!)) {
      if (some.every((literal) => near.holds(literal))) continue;
      const found = await this.findConnected(some);
      if (!(found instanceof Point)) return found;
      found.values.forEach((value, signal) => values.set(signal, value));
    }
    return new Point(this, values);
  }

  /** The point has values only for the signals that the literals read. */
  private async findConnected(literals: readonly Formula[]): Promise<Point | Formula[]> {
    const samples = this.samplesFor(literals.map((literal) => literal >> 1));
    if (samples) return firstWith(samples, literals) ?? fewestClashing(samples, literals);
    const asked = new Set(literals);
    const clash = this.clashes.find((some) => some.every((literal) => asked.has(literal)));
    if (clash) return clash;
    const key = literals.toSorted((a, b) => a - b).join();
    if (!this.answers.has(key)) this.answers.set(key, await this.solve(literals));
    return this.answers.get(key)!;
  }

  /** Points that show all that these atoms can do; nothing where only a solver can tell. */
  private samplesFor(nodes: readonly number[]): Point[] | undefined {
    const [signal, other] = new Set(nodes.flatMap((node) => this.signalsOf.get(node)!));
    if (signal === undefined) return [this.rest];
    const atoms = nodes.map((node) => this.atoms.get(node)!);
    const values =
      other === undefined ? sampleValues(this.space.types.get(signal)!, atoms) : undefined;
    return values?.map((value) => new Point(this, new Map([[signal, value]])));
  }

  private async solve(literals: readonly Formula[]): Promise<Point | Formula[]> {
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
    const point = new Point(this, new Map(read(answer.values)));
    if (!literals.every((literal) => point.holds(literal)))
      throw new Undecided("The solver's values are wrong.");
    return point;
  }
}

function firstWith(points: readonly Point[], literals: readonly Formula[]): Point | undefined {
  return points.find((point) => literals.every((literal) => point.holds(literal)));
}

function fewestClashing(points: readonly Point[], literals: readonly Formula[]): Formula[] {
  return literals.reduce(
    (clash, literal) => {
      const others = clash.filter((other) => other !== literal);
      return firstWith(points, others) ? clash : others;
    },
    [...literals],
  );
}
