import { valueText, variablePath } from '../describe';
import { holds } from '../formula';
import { canFire, isFinished } from '../steps';
import type { Source } from '../system';
import type { Moment } from './timeline';

/** What is remarkable about a moment. */
export interface Standing {
  readonly kind: 'range' | 'never' | 'deadlock' | 'finished';
  readonly text: string;
  readonly source?: Source;
}

export function standingsOf({ system, state, overflows }: Moment): Standing[] {
  const [overflow] = overflows;
  if (overflow !== undefined) {
    const value = valueText(system, overflow, state.values[overflow]!);
    const text = `Out of range: ${variablePath(system, overflow)} = ${value}`;
    return [{ kind: 'range', text, source: system.variables[overflow]!.source }];
  }

  const broken = new Map<string, Standing>();
  for (const { name, label, predicate, source } of system.nevers) {
    if (!broken.has(name) && holds(predicate, state))
      broken.set(name, { kind: 'never', text: `Breaks ${label}`, source });
  }
  if (system.interactions.some((interaction) => canFire(interaction, state)))
    return [...broken.values()];
  const end: Standing = isFinished(system, state)
    ? { kind: 'finished', text: 'Finished' }
    : { kind: 'deadlock', text: 'Deadlock' };
  return [...broken.values(), end];
}
