import { Point } from './cluster';
import type { Formula } from './formulas';
import { type Logic, Valuation } from './logic';
import { type Literal, opposite, Sat } from './sat';

/**
 * Finds values under which formulas hold. Clauses decide which atoms are to hold, the clusters
 * find values for those, and what a cluster refuses becomes a clause.
 */
export class Chooser {
  private readonly sat = new Sat();
  /** By node, for those that the clauses know. */
  private readonly literals: (Literal | undefined)[] = [];
  /** By variable. */
  private readonly formulas: Formula[] = [];

  constructor(readonly logic: Logic) {}

  /** A valuation that keeps what it can of `near`, or else some formulas that cannot hold together. */
  async choose(wanted: readonly Formula[], near = this.logic.rest): Promise<Valuation | Formula[]> {
    const { sat, logic, formulas } = this;
    await logic.effort.breathe();
    logic.effort.spend(100 + 5 * wanted.length);
    if (wanted.every((formula) => near.holds(formula))) return near;
    const assumptions = wanted.map((formula) => this.literalOf(formula));
    for (;;) {
      logic.effort.spend(3 * formulas.length);
      const core = sat.solve(assumptions, (variable) => near.holds(formulas[variable]!));
      if (core) return core.map((literal) => formulas[literal >> 1]! ^ (literal & 1));

      const changes = new Map<number, Point>();
      let isRefused = false;
      for (const [cluster, atoms] of this.atomsBehind(wanted, near)) {
        if (atoms.every((atom) => near.holds(atom))) continue;
        const found = await logic.clusters[cluster]!.find(atoms, near.points[cluster]!);
        if (found instanceof Point) changes.set(cluster, found);
        else sat.addClause(found.map((atom) => opposite(this.literalOf(atom))));
        isRefused ||= !(found instanceof Point);
      }
      if (!isRefused) return near.with(changes);
      await logic.effort.breathe();
    }
  }

  /** Drops formulas from a clash, the last first, while the rest still clash with `background`. */
  async shrink(clash: readonly Formula[], background: readonly Formula[] = []): Promise<Formula[]> {
    let kept = [...new Set(clash)];
    for (const formula of kept.toReversed()) {
      if (!kept.includes(formula)) continue;
      const others = kept.filter((other) => other !== formula);
      const found = await this.choose([...background, ...others]);
      if (!(found instanceof Valuation)) kept = others.filter((other) => found.includes(other));
    }
    return kept;
  }

  /** By cluster, just enough of the assigned atoms to make the formulas hold. */
  private atomsBehind(wanted: readonly Formula[], near: Valuation): Map<number, Formula[]> {
    const { formulas, clusterOf } = this.logic;
    const atoms = new Map<number, Formula[]>();
    const isSeen = new Uint8Array(formulas.nodes.length);
    const open = [...wanted];
    for (let formula = open.pop(); formula !== undefined; formula = open.pop()) {
      const node = formula >> 1;
      if (isSeen[node]) continue;
      isSeen[node] = 1;
      const { atom, operands } = formulas.nodes[node]!;
      if (atom) {
        const some = atoms.get(clusterOf[node]!);
        if (some) some.push(formula);
        else atoms.set(clusterOf[node]!, [formula]);
      } else if (formula % 2 === 0) open.push(...operands);
      else open.push(opposite(this.falseAmong(operands, near)));
    }
    return atoms;
  }

  private falseAmong(operands: readonly Formula[], near: Valuation): Formula {
    let found: Formula | undefined;
    for (const operand of operands) {
      if (this.sat.holds(this.literalOf(operand))) continue;
      if (!near.holds(operand)) return operand;
      found ??= operand;
    }
    return found!;
  }

  private literalOf(formula: Formula): Literal {
    const node = formula >> 1;
    return (this.literals[node] ??= this.encode(node)) ^ (formula & 1);
  }

  private encode(node: number): Literal {
    const { atom, operands } = this.logic.formulas.nodes[node]!;
    const parts = operands.map((operand) => this.literalOf(operand));
    const whole = this.sat.addVariable();
    this.formulas.push(2 * node);
    if (atom) return whole;
    for (const part of parts) this.sat.addClause([opposite(whole), part]);
    this.sat.addClause([whole, ...parts.map(opposite)]);
    return whole;
  }
}
