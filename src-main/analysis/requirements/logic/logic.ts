import { connected } from '../connected';
import type { Effort } from '../effort';
import { signalsIn } from '../requirement-set';
import type { SignalSpace } from '../signal-space';
import { Cluster, type Point } from './cluster';
import type { Formula, Formulas } from './formulas';

/** The formulas of one group of requirements, with their atoms sorted into clusters. */
export class Logic {
  readonly clusters: readonly Cluster[];
  /** For each node that is an atom, the index of its cluster. */
  readonly clusterOf: number[] = [];
  readonly rest: Valuation;

  /** From here on `formulas` may gain any node but a new atom. */
  constructor(
    readonly formulas: Formulas,
    readonly space: SignalSpace,
    readonly effort: Effort,
  ) {
    const atoms = formulas.nodes.flatMap(({ atom }, node) => (atom ? [[node, atom] as const] : []));
    this.clusters = connected(atoms, ([, atom]) => signalsIn(atom)).map((some, cluster) => {
      for (const [node] of some) this.clusterOf[node] = cluster;
      return new Cluster(space, new Map(some), effort);
    });
    this.rest = new Valuation(
      this,
      this.clusters.map(({ rest }) => rest),
    );
  }
}

/** The signals at one tick: a point for each cluster. */
export class Valuation {
  /** By node: 0 until it is worked out, then 1 for true and 2 for false. */
  private truths = new Uint8Array(0);

  constructor(
    private readonly logic: Logic,
    readonly points: readonly Point[],
  ) {}

  holds(formula: Formula): boolean {
    const node = formula >> 1;
    const { formulas, clusterOf } = this.logic;
    if (node >= this.truths.length) this.truths = new Uint8Array(formulas.nodes.length + 64);
    if (this.truths[node] === 0) {
      const { atom, operands } = formulas.nodes[node]!;
      const truth = atom
        ? this.points[clusterOf[node]!]!.holds(2 * node)
        : operands.every((operand) => this.holds(operand));
      this.truths[node] = truth ? 1 : 2;
    }
    return this.truths[node] === 1 + (formula & 1);
  }

  with(changes: ReadonlyMap<number, Point>): Valuation {
    if (changes.size === 0) return this;
    const points = [...this.points];
    for (const [cluster, point] of changes) points[cluster] = point;
    return new Valuation(this.logic, points);
  }
}
