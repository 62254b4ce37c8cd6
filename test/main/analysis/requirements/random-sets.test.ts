import { expect, test } from 'vitest';
import { stretchesOf } from '@core/verify/stretches';
import { Instance } from '@core/solution/instance';
import { Effort } from '../../../../src-main/analysis/requirements/effort';
import { Formulas } from '../../../../src-main/analysis/requirements/logic/formulas';
import { Logic } from '../../../../src-main/analysis/requirements/logic/logic';
import {
  firingOf,
  monitorOf,
  startOf as startCount,
} from '../../../../src-main/analysis/requirements/monitor';
import { requirementSetOf } from '../../../../src-main/analysis/requirements/requirement-set';
import { Excerpt } from '../../../../src-main/analysis/requirements/runs/excerpt';
import { planLasso } from '../../../../src-main/analysis/requirements/runs/plan-lasso';
import { SignalSpace } from '../../../../src-main/analysis/requirements/signal-space';
import { validModel } from '../../../core/compile-text';
import { seedsOf } from '../../../oracle/seeds';
import { solver, verifyText } from '../verify/verify-text';
import { naiveResults, startOf, tickAll } from './naive-checker';
import { randomSet } from './random-set';

const MOST_STATES = 1_500;
const verdictOf = (holds) => (holds ? 'holds' : 'fails');

function ticksOf(timeline) {
  return stretchesOf(timeline).flatMap(({ ticks, values }) =>
    Array(ticks).fill(
      Object.fromEntries(timeline.waves.map(({ signal }, at) => [signal, values[at]])),
    ),
  );
}

/** The state after these ticks, and which triggers fired on the way. */
function play(requirements, ticks) {
  let state = startOf(requirements);
  const fired = new Set();
  for (const values of ticks) {
    const next = tickAll(requirements, state, values);
    expect(next, 'the timeline breaks a requirement').toBeDefined();
    requirements.forEach(({ name }, at) => next.fired[at] && fired.add(name));
    state = next.state;
  }
  return { state, fired };
}

function expectMinimal(requirements, { involved, isMinimal }, clashes) {
  const set = requirements.filter(({ name }) => involved.some((one) => one.name === name));
  expect(isMinimal).toBe(true);
  expect(clashes(set)).toBe(true);
  for (const dropped of set) expect(clashes(set.filter((one) => one !== dropped))).toBe(false);
}

function expectEvidence(requirements, { kind, name, timed: { timeline, conflicts } }) {
  if (timeline) {
    const ticks = ticksOf(timeline);
    const { fired } = play(
      requirements,
      [ticks, ...Array(15).fill(ticks.slice(timeline.loopStart))].flat(),
    );
    if (kind === 'vacuity') expect(fired).toContain(name);
  }
  for (const conflict of conflicts) {
    const ticks = conflict.timeline ? ticksOf(conflict.timeline) : [];
    play(requirements, ticks);
    expectMinimal(requirements, conflict, (set) => {
      if (kind !== 'vacuity') return !naiveResults(set, play(set, ticks).state).hasRun;
      const subject = requirements.find((one) => one.name === name);
      const watcher = { ...subject, response: { holds: () => true } };
      return !naiveResults([watcher, ...set]).fires[0];
    });
  }
}

test('on small random sets, all three results equal those of a naive checker', async () => {
  const seen = new Set();
  for (const seed of seedsOf(150)) {
    const { requirements, text } = randomSet(seed);
    const naive = naiveResults(requirements, undefined, MOST_STATES);
    if (!naive) continue;
    const vacuities = requirements.flatMap(({ name, pattern }, at) =>
      pattern === 1 ? [] : [`vacuity ${name} ${verdictOf(naive.fires[at])}`],
    );
    const further = naive.hasRun ? [`timing  ${verdictOf(!naive.hasDeadEnd)}`, ...vacuities] : [];

    const { results } = await verifyText(text);
    const about = `seed ${seed}\n${text}\n${results.map(({ summary }) => summary).join('\n')}`;
    expect(
      results.map(({ kind, name, verdict }) => `${kind} ${name} ${verdict}`),
      about,
    ).toEqual([`requirements  ${verdictOf(naive.hasRun)}`, ...further]);
    for (const result of results) {
      expect(() => expectEvidence(requirements, result), about).not.toThrow();
      seen.add(`${result.kind} ${result.verdict}`);
    }
  }
  expect(seen.size).toBe(6);
}, 600_000);

// Most runs are found by simulation alone, so the exact search is tried without it too.
test('the exact search finds a run exactly where the naive checker does', async () => {
  const effort = new Effort(solver, new AbortController().signal);
  for (const seed of seedsOf(150)) {
    const { requirements, text } = randomSet(seed);
    const naive = naiveResults(requirements, undefined, MOST_STATES);
    if (!naive) continue;
    const witness = {
      component: 'S',
      configuration: 0,
      values: new Map(),
      children: new Map(),
      links: [],
    };
    const set = requirementSetOf(new Instance(validModel(text), witness), expect.unreachable);
    const formulas = new Formulas();
    const monitors = set.requirements.map((one) => monitorOf(one, formulas));
    const logic = new Logic(formulas, new SignalSpace(set.signals), effort);
    for (const [at, monitor] of monitors.entries()) {
      const firing = firingOf(monitor);
      const selection = new Map([...monitors, firing.monitor].map((one) => [one, true]));
      const excerpt = await Excerpt.of(logic, selection, new Set());
      const start = excerpt.counters.map((counter) =>
        counter === firing ? 0 : startCount(counter),
      );
      const expected = requirements[at].pattern === 1 ? naive.hasRun : naive.fires[at];
      expect(!!(await planLasso(excerpt, start, effort)), `seed ${seed}, R${at}\n${text}`).toBe(
        expected,
      );
    }
  }
}, 600_000);
