import {
  constantOf,
  folded,
  type Formula,
  holds,
  junction,
  negation,
} from '@core/behavior/formula';
import { order } from '@core/model/exact';
import type { Run } from '@core/behavior/run';
import { effectOf, enabledSteps, isDeadlock, overflowsOf, type Step } from '@core/behavior/steps';
import type { Edge, Interaction, Never, Party, State, System, Update } from '@core/behavior/system';

/** What must not happen. Instances that differ only in their indices share a goal. */
export type Goal = { readonly key: string } & (
  | { readonly kind: 'deadlock' }
  | { readonly kind: 'never'; readonly nevers: readonly Never[] }
  | { readonly kind: 'range'; readonly variables: ReadonlySet<number> }
  /** To rule this out is to show that none of the edges ever fires. */
  | { readonly kind: 'firing'; readonly edges: ReadonlySet<Edge> }
);

export type ReportedGoal = Exclude<Goal, { kind: 'firing' }>;

/** The steps that complete a run to the goal from this state, if the state is a bad one. */
export function lastSteps(system: System, goal: Goal, state: State): Step[] | undefined {
  if (goal.kind === 'deadlock') return isDeadlock(system, state) ? [] : undefined;
  if (goal.kind === 'never')
    return goal.nevers.some(({ predicate }) => holds(predicate, state)) ? [] : undefined;
  const step = enabledSteps(system, state).find((step) =>
    goal.kind === 'firing'
      ? edgesOf(system, step).some((edge) => goal.edges.has(edge))
      : overflowsOf(system, effectOf(system, step, state)).some((at) => goal.variables.has(at)),
  );
  return step && [step];
}

export function isReachedBy(goal: Goal, { system, state, steps, overflows }: Run): boolean {
  if (goal.kind === 'range') return overflows.some((variable) => goal.variables.has(variable));
  if (goal.kind === 'firing')
    return steps.some((step) => edgesOf(system, step).some((edge) => goal.edges.has(edge)));
  return overflows.length === 0 && lastSteps(system, goal, state) !== undefined;
}

export function edgesOf(system: System, { interaction, edges }: Step): Edge[] {
  const { parties } = system.interactions[interaction]!;
  return parties.flatMap((party, at) => party.edges[edges[at]!] ?? []);
}

/** True exactly in the states that have `lastSteps`, so no guard is left out. */
export function badStates(system: System, goal: Goal): Formula {
  if (goal.kind === 'never') return anyOf(goal.nevers, ({ predicate }) => predicate);
  if (goal.kind === 'deadlock') {
    const finished = system.automata.map(({ final }, automaton): Formula => ({
      kind: 'at',
      automaton,
      locations: final,
    }));
    const stuck = system.interactions.map((interaction) => negation(enabling(interaction)));
    return junction('all', [negation(junction('all', finished)), ...stuck]);
  }

  const overflow = (updates: readonly Update[]): Formula =>
    anyOf(
      updates.filter(({ variable }) => goal.kind === 'range' && goal.variables.has(variable)),
      (update) => negation(fitting(system, update)),
    );
  const harm = (edge: Edge): Formula =>
    goal.kind === 'firing' ? constantOf(Number(goal.edges.has(edge))) : overflow(edge.updates);
  return anyOf(system.interactions, (interaction) => {
    const byEdge = anyOf(interaction.parties, (party) =>
      anyOf(party.edges, (edge) => junction('all', [harm(edge), taking(party, edge)])),
    );
    const isHarmful = junction('any', [overflow(interaction.updates), byEdge]);
    return junction('all', [isHarmful, enabling(interaction)]);
  });
}

export function enabling({ parties, guard }: Interaction): Formula {
  const needed = parties.filter(({ isReceiver }) => !isReceiver);
  return junction('all', [...needed.map(readiness), guard]);
}

export function readiness(party: Party): Formula {
  return anyOf(party.edges, (edge) => taking(party, edge));
}

/** Whether the party may take this edge, should the interaction fire. */
export function taking({ automaton, edges, isReceiver }: Party, edge: Edge): Formula {
  const ready = ({ from, guard }: Edge): Formula =>
    junction('all', [{ kind: 'at', automaton, locations: from }, guard]);
  const earlier = isReceiver ? edges.slice(0, edges.indexOf(edge)) : [];
  return junction('all', [ready(edge), negation(anyOf(earlier, ready))]);
}

export function fitting({ variables }: System, { variable, value }: Update): Formula {
  const { low, high } = variables[variable]!;
  const atMost = (left: Formula, right: Formula): Formula =>
    folded({ kind: 'compare', relation: '<=', operands: [left, right] });
  // A value that is undefined is not even at most itself.
  return junction('all', [
    atMost(order(low, -Infinity) > 0 ? constantOf(low) : value, value),
    atMost(value, order(high, Infinity) < 0 ? constantOf(high) : value),
  ]);
}

function anyOf<T>(items: readonly T[], formulaOf: (item: T) => Formula): Formula {
  return junction('any', items.map(formulaOf));
}
