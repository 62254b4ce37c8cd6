import { connected } from '../connected';
import { Point } from '../logic/cluster';
import { ALWAYS, type Formula } from '../logic/formulas';
import type { Logic } from '../logic/logic';
import { opposite } from '../logic/sat';
import type { Counter, Demand, Monitor } from '../monitor';

/** Demands that compete for the same signals, and for no others. */
export interface Contest {
  readonly standing: readonly Demand[];
  readonly counters: readonly Counter[];
  readonly clusters: ReadonlySet<number>;
}

export interface Split {
  /** By cluster: values that every demand can live with, whatever else is in force. */
  readonly agreed: ReadonlyMap<number, Point>;
  /** What those values leave open. */
  readonly contests: readonly Contest[];
}

/** Most signals are only ever pushed one way, and fixing those settles most demands. */
export async function splitDemands(logic: Logic, monitors: readonly Monitor[]): Promise<Split> {
  const agreed = new Map<number, Point>();
  const clusterOf = (atom: Formula): number => logic.clusterOf[atom >> 1]!;
  /** The atoms, as they are wanted, that the formula still depends on; nothing if it holds. */
  const openAtoms = (formula: Formula): Formula[] | undefined => {
    const { atom, operands } = logic.formulas.nodes[formula >> 1]!;
    if (atom) return agreed.get(clusterOf(formula))?.holds(formula) ? undefined : [formula];
    if (formula === ALWAYS) return undefined;
    const isConjunction = formula % 2 === 0;
    const parts = operands.map((operand) => openAtoms(isConjunction ? operand : opposite(operand)));
    const open = parts.filter((part) => part !== undefined);
    return (isConjunction ? open.length === 0 : open.length < parts.length)
      ? undefined
      : open.flat();
  };

  let open = monitors.flatMap(({ standing, counters }) => [
    { demand: standing, counter: undefined as Counter | undefined, atoms: [] as Formula[] },
    ...counters.map((counter) => ({ demand: counter.demand, counter, atoms: [] })),
  ]);
  for (let before = -1; before < agreed.size;) {
    before = agreed.size;
    open = open.flatMap((entry) => {
      const atoms = openAtoms(entry.demand.formula);
      return atoms ? [{ ...entry, atoms }] : [];
    });
    const wanted = [...new Set(open.flatMap(({ atoms }) => atoms))];
    for (const atoms of connected(wanted, (atom) => [clusterOf(atom)])) {
      const index = clusterOf(atoms[0]!);
      const cluster = logic.clusters[index]!;
      const found = await cluster.find(atoms, cluster.rest);
      if (found instanceof Point) agreed.set(index, found);
    }
    await logic.effort.breathe();
  }

  const contests = connected(open, ({ atoms }) => atoms.map(clusterOf)).map((entries) => ({
    standing: entries.flatMap(({ demand, counter }) => (counter ? [] : [demand])),
    counters: entries.flatMap(({ counter }) => counter ?? []),
    clusters: new Set(entries.flatMap(({ atoms }) => atoms.map(clusterOf))),
  }));
  return { agreed, contests };
}
