import type { Timeline } from '@core/contract/timeline';
import type { TimedConflict, TimedEvidence, Verification } from '@core/contract/verify';
import type { Compilation } from '@core/model/compile';
import { joinPath } from '@core/model/expression';
import { stretchesOf } from '@core/verify/stretches';
import { behaviorJson } from './show-behavior';
import { positionOf } from './show-diagnostic';

/** Past this many values in all, ticks that are alike share one entry. */
const MOST_VALUES = 1_000_000;

export function resultsJson(
  compilation: Compilation,
  verifications: readonly Verification[],
): object[] {
  const values = verifications
    .flatMap(({ results }) => results)
    .flatMap(({ timed }) => (timed ? [timed, ...timed.conflicts] : []))
    .reduce(
      (sum, { timeline }) => sum + (timeline ? timeline.length * timeline.waves.length : 0),
      0,
    );
  return verifications.flatMap(({ root, results }) =>
    results.map((result) => {
      const { kind, instance, name, verdict, summary, location, size, links, timed } = result;
      const place = location && { file: location.file, ...positionOf(compilation, location) };
      const configurations = Object.fromEntries(result.configurations);
      const head = { kind, root, instance, name, verdict, configurations, links };
      return {
        ...head,
        summary,
        ...place,
        size,
        ...(result.behavior && behaviorJson(result.behavior)),
        ...(timed && timedJson(timed, values > MOST_VALUES)),
      };
    }),
  );
}

function timedJson({ timeline, conflicts }: TimedEvidence, isBrief: boolean): object {
  const conflictJson = ({ involved, isMinimal, timeline }: TimedConflict): object => ({
    involved: involved.map(({ name }) => name),
    involvedPaths: involved.map(({ instance, name }) => joinPath(instance, name)),
    minimal: isMinimal,
    ...(timeline && timelineJson(timeline, isBrief)),
  });
  const [first, ...further] = conflicts.map(conflictJson);
  if (first) return { ...first, further };
  return timeline ? timelineJson(timeline, isBrief) : {};
}

function timelineJson(timeline: Timeline, isBrief: boolean): object {
  const { waves, length, loopStart, isPartial, tick: tickLength } = timeline;
  const trace = stretchesOf(timeline).flatMap(({ tick, ticks, values }) => {
    const signals = Object.fromEntries(waves.map(({ signal }, at) => [signal, values[at]]));
    if (isBrief) return [{ tick, ticks, signals }];
    return Array.from({ length: ticks }, (_, offset) => ({ tick: tick + offset, signals }));
  });
  const end = loopStart === undefined ? { deadEnd: length } : { loop: loopStart };
  return { trace, ...end, tickLength, partial: isPartial };
}
