import type { Timeline } from '@core/contract/timeline';
import type { TimedConflict, Verification, VerifyResult } from '@core/contract/verify';
import type { Compilation } from '@core/model/compile';
import { choiceText, resultTitle, sourceText, tallyText } from '@core/verify/captions';
import { stretchesOf } from '@core/verify/stretches';
import { colors } from './colors';
import { behaviorLines } from './show-behavior';
import { positionOf, printable } from './show-diagnostic';

const PAINTS = {
  holds: colors.green,
  fails: colors.red,
  unknown: colors.yellow,
  invalid: colors.red,
};
/** More triggers that can fire are counted, not listed. */
const MOST_LIVE_TRIGGERS = 10;
const MOST_ROWS = 20;

export function verificationText(compilation: Compilation, verification: Verification): string {
  const { root, verdict, remark, results } = verification;
  const beside = remark ?? tallyText(results);
  const lines = [`${root}: ${PAINTS[verdict](verdict)}${beside ? `, ${printable(beside)}` : ''}`];
  for (const choice of new Set(results.map(choiceText))) {
    const all = results.filter((result) => choiceText(result) === choice);
    const live = all.filter(({ kind, verdict }) => kind === 'vacuity' && verdict === 'holds');
    const counted = new Set(live.length > MOST_LIVE_TRIGGERS ? live : []);
    lines.push('', ...(choice ? [colors.bold(printable(`With ${choice}`))] : []));
    for (const result of all) {
      if (!counted.has(result)) lines.push(...resultLines(compilation, result));
      else if (result === live[0])
        lines.push(`  ${colors.green('holds  ')}  vacuity: ${live.length} triggers can fire.`);
    }
  }
  return lines.join('\n');
}

function resultLines(compilation: Compilation, result: VerifyResult): string[] {
  const { verdict, summary, timed } = result;
  const evidence = (timed?.conflicts ?? []).flatMap((conflict, at) => [
    ...(at > 0 ? ['', 'Also:'] : []),
    ...conflictLines(compilation, conflict),
  ]);
  if (result.behavior) evidence.push(...behaviorLines(result.behavior));
  const head = `  ${PAINTS[verdict](verdict.padEnd(7))}  ${printable(`${resultTitle(result)}: ${summary}`)}`;
  return [head, ...evidence.map((line) => (line ? `${' '.repeat(11)}${line}` : ''))];
}

function conflictLines(compilation: Compilation, { involved, timeline }: TimedConflict): string[] {
  const statements = involved.map(({ instance, location }) => {
    const place = `${location.file}:${positionOf(compilation, location).line}`;
    const where = colors.dim(printable(instance ? `${place}, in ${instance}` : place));
    return `${printable(sourceText(compilation, location))}  ${where}`;
  });
  return timeline ? [...statements, ...timelineLines(timeline)] : statements;
}

function timelineLines(timeline: Timeline): string[] {
  const waves = timeline.waves.filter(({ isInvolved }) => isInvolved);
  const rows = stretchesOf({ ...timeline, waves }).map(({ tick, ticks, values }) => [
    ticks > 1 ? `${tick}–${tick + ticks - 1}` : String(tick),
    ...values.map(String),
  ]);
  if (rows.length > MOST_ROWS) rows.splice(MOST_ROWS / 2, rows.length - MOST_ROWS, ['…']);
  const table = [[`tick (${timeline.tick})`, ...waves.map(({ signal }) => signal)], ...rows];
  const widths = table[0]!.map((_, at) => Math.max(...table.map((row) => row[at]?.length ?? 0)));
  const [head, ...body] = table.map((row) =>
    printable(row.map((cell, at) => cell.padEnd(widths[at]!)).join('  ')).trimEnd(),
  );
  const end = String(timeline.length).padEnd(widths[0]!);
  return [colors.dim(head!), ...body, `${end}  ${colors.red('no values are legal')}`];
}
