import { joinPath } from '../model/expression';
import { exactText } from '../model/value';
import { isNumeric } from '../model/value-type';
import { type Exact, isUndefined } from '../model/exact';
import type { State, System } from './system';
import type { Wait } from './waits';

export function variablePath({ automata, variables }: System, variable: number): string {
  const { automaton, name } = variables[variable]!;
  return joinPath(automata[automaton]!.path, name);
}

export function valueText({ variables, literals }: System, variable: number, value: Exact): string {
  const { sort } = variables[variable]!.type;
  if (isUndefined(value)) return 'undefined';
  if (sort === 'boolean') return String(value === 1);
  if (!isNumeric(sort)) return literals[Number(value)]!;
  return typeof value === 'number' ? String(value) : exactText(value);
}

/** Such as "second(0) needs f[1].take, but f[1] is at held". */
export function waitText(system: System, state: State, wait: Wait): string {
  const { edge, interaction, partners, isEdgeGuardFalse, isInteractionGuardFalse } = wait;
  if (interaction === undefined) return `no interaction names '${edge.event}'`;
  const { label, isStep } = system.interactions[interaction]!;
  const needs = partners.map(({ automaton, event, edges }) => {
    const { path, component, locations } = system.automata[automaton]!;
    const location = state.locations[automaton]!;
    const isThere = edges.some(({ from }) => from.includes(location));
    const reason = isThere
      ? 'its guard is false'
      : `${path || component} is at ${locations[location]}`;
    return `${joinPath(path, event)}, but ${reason}`;
  });
  if (isEdgeGuardFalse)
    needs.push(isStep ? 'its guard to hold' : `the guard of '${edge.event}' to hold`);
  if (isInteractionGuardFalse) needs.push('its guard to hold');
  return `${label} needs ${needs.join('; and ')}`;
}
