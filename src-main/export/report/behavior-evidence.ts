import type { BehaviorEvidence, TraceStep } from '@core/contract/behavior';
import type { Content } from '@core/markup/element';
import { code, note, separated, table } from './parts';

const MOST_ROWS = 100;

/** The last steps of a failing run and, for a deadlock, what the first instances wait for. */
export function behaviorEvidence({ trace = [], blocked = [] }: BehaviorEvidence): Content {
  const skipped = Math.max(0, trace.length - MOST_ROWS);
  const steps = trace
    .slice(skipped)
    .map((step, at) => [String(skipped + at + 1), code(step.label), effectText(step)]);
  const stuck = blocked
    .slice(0, MOST_ROWS)
    .map(({ instance, location, waits }) => [
      instance,
      location,
      waits.length > 0 ? separated(waits, '; ') : 'no edge leaves this location',
    ]);
  return [
    skipped > 0 && note(`The last ${MOST_ROWS} of its ${trace.length} steps:`),
    steps.length > 0
      ? table([{ numbers: 'Step' }, 'Fires', 'Effect'], steps)
      : note('It fails in the initial state.'),
    stuck.length > 0 && table(['Blocked', 'At', 'Why'], stuck),
    blocked.length > MOST_ROWS && note('Further instances are blocked too.'),
  ];
}

function effectText({ moves, writes }: TraceStep): string {
  return [
    ...moves.map(([instance, location]) => `${instance} → ${location}`),
    ...writes.map(([variable, value]) => `${variable} := ${value}`),
  ].join(', ');
}
