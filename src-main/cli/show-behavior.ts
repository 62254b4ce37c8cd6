import type { BehaviorEvidence, BlockedInstance, TraceStep } from '@core/contract/behavior';
import { colors } from './colors';
import { printable } from './show-diagnostic';

const [MOST_STEPS, MOST_CHANGES, MOST_BLOCKED, MOST_WAITS] = [30, 6, 8, 3];

export function behaviorLines({ trace = [], blocked = [] }: BehaviorEvidence): string[] {
  const waiting = blocked.slice(0, MOST_BLOCKED).flatMap(blockedLines);
  if (blocked.length > MOST_BLOCKED) waiting.push(colors.dim('… and others'));
  return [...traceLines(trace), ...waiting];
}

export function behaviorJson({ proof, trace, sizes, blocked }: BehaviorEvidence): object {
  return {
    proof,
    sizes: sizes && Object.fromEntries(sizes),
    trace: trace?.map(({ label, moves, writes }) => ({
      step: label,
      locations: Object.fromEntries(moves),
      values: Object.fromEntries(writes.map(([variable, text]) => [variable, jsonOf(text)])),
    })),
    blocked,
  };
}

function jsonOf(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

/** Leaves out the middle of a long trace. */
function traceLines(trace: readonly TraceStep[]): string[] {
  const hidden = Math.max(trace.length - MOST_STEPS, 0);
  const shown = [...trace.keys()].toSpliced(MOST_STEPS / 2, hidden);
  const width = Math.max(...shown.map((at) => trace[at]!.label.length));
  const lines = shown.map((at) => {
    const { label, moves, writes } = trace[at]!;
    const changes = [
      ...moves.map(([instance, location]) => `${instance} → ${location}`.trimStart()),
      ...writes.map(([variable, value]) => `${variable} = ${value}`),
    ];
    if (changes.length > MOST_CHANGES) changes.splice(MOST_CHANGES, Infinity, '…');
    const number = String(at + 1).padStart(String(trace.length).length);
    return `${number}  ${printable(label.padEnd(width))}  ${colors.dim(printable(changes.join(', ')))}`;
  });
  const gap = colors.dim(`… ${hidden.toLocaleString('en')} more; --json lists them all`);
  return hidden > 0 ? lines.toSpliced(MOST_STEPS / 2, 0, gap) : lines;
}

function blockedLines({ instance, location, waits }: BlockedInstance): string[] {
  const who = `${instance || 'The root'} at ${location}`;
  const reasons = waits.length > 0 ? waits.slice(0, MOST_WAITS) : ['no edge leaves it'];
  if (waits.length > MOST_WAITS) reasons.push('…');
  return reasons.map((reason, at) =>
    printable(`${at === 0 ? `${who}:` : ' '.repeat(who.length + 1)} ${reason}`),
  );
}
