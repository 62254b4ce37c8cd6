import { junction, NEVER, visitFormula } from '@core/behavior/formula';
import type { Never, System, Update } from '@core/behavior/system';
import { groupBy } from '@core/group-by';
import { enabling, type Goal, type ReportedGoal } from './goal';

/** What is reported of a system: its deadlock, each `never`, and each variable that has a range. */
export function goalsOf(system: System): ReportedGoal[] {
  const { automata, variables, nevers } = system;
  if (automata.length === 0 && nevers.length === 0) return [];
  const keyOf = (kind: string, path: string, name: string): string =>
    `${kind} ${withoutIndices(path)} ${name}`;

  const neverGoals = [...groupBy(nevers, ({ instance, name }) => keyOf('never', instance, name))];
  const partial = mayBecomeUndefined(system);
  const checked = [...variables.keys()].filter(
    (at) => variables[at]!.type.range || partial.has(at),
  );
  const rangeGoals = [
    ...groupBy(checked, (at) =>
      keyOf('range', automata[variables[at]!.automaton]!.path, variables[at]!.name),
    ),
  ];
  return [
    ...(automata.length > 0 ? [{ kind: 'deadlock', key: 'deadlock' } as const] : []),
    ...neverGoals.map(([key, nevers]): ReportedGoal => ({ kind: 'never', key, nevers })),
    ...rangeGoals.map(([key, group]): ReportedGoal => ({
      kind: 'range',
      key,
      variables: new Set(group),
    })),
  ];
}

/** The states in which a broadcast finds a receiver with two enabled edges; nothing if none can. */
export function ambiguityOf({
  automata,
  interactions,
}: System): (Goal & { kind: 'never' }) | undefined {
  const nevers: Never[] = [];
  for (const interaction of interactions) {
    const forks = interaction.parties.flatMap(({ automaton, edges, isReceiver }) =>
      (isReceiver ? edges : []).flatMap((edge, at) =>
        edges.slice(0, at).flatMap((other) => {
          const locations = edge.from.filter((location) => other.from.includes(location));
          return locations.length > 0 ? [{ automaton, locations, edge, other }] : [];
        }),
      ),
    );
    const fires = forks.length > 0 ? enabling(interaction) : NEVER;
    for (const { automaton, locations, edge, other } of forks) {
      nevers.push({
        label: interaction.label,
        name: edge.event,
        instance: automata[automaton]!.path,
        predicate: junction('all', [
          { kind: 'at', automaton, locations },
          edge.guard,
          other.guard,
          fires,
        ]),
        source: edge.source,
      });
    }
  }
  return nevers.length > 0 ? { kind: 'never', key: 'ambiguity', nevers } : undefined;
}

export function withoutIndices(path: string): string {
  return path.replace(/\[\d+\]/g, '[...]');
}

/** The variables with an update that may divide by zero or read what is absent. */
function mayBecomeUndefined({ automata, interactions }: System): Set<number> {
  const found = new Set<number>();
  const check = ({ variable, value }: Update): void =>
    visitFormula(value, (part) => {
      const divides = part.kind === '/' || part.kind === 'div' || part.kind === '%';
      const divisor = divides ? part.operands[1] : undefined;
      const mayBeZero = divisor && (divisor.kind !== 'constant' || divisor.value === 0);
      if (mayBeZero || (part.kind === 'constant' && Number.isNaN(part.value))) found.add(variable);
    });
  for (const { edges } of automata) for (const { updates } of edges) updates.forEach(check);
  for (const { updates } of interactions) updates.forEach(check);
  return found;
}
