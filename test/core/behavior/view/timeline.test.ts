import { expect, test } from 'vitest';
import { waitText } from '@core/behavior/describe';
import { replay } from '@core/behavior/run';
import { nextSteps } from '@core/behavior/view/next-steps';
import { automataBelow, locationsOfParts } from '@core/behavior/view/occupancy';
import { standingsOf } from '@core/behavior/view/standing';
import { stateRows, variablesOf } from '@core/behavior/view/state-rows';
import { carriedOver, Timeline } from '@core/behavior/view/timeline';
import { systemOf } from '../system-of';

const TEXT = `
component Lock { behavior { location free, held; on take: free -> held; on drop: held -> free; } }
component Job {
  behavior {
    location idle, busy, done; final done;
    var turns : 0..2 = 0;
    on begin: idle -> busy do turns := turns + 1;
    on pause: busy -> idle;
    step end: busy -> done;
  }
}
system S {
  component Job jobs[2];
  component Lock lock;
  interaction begin(i in jobs): jobs[i].begin, lock.take;
  interaction pause(i in jobs): jobs[i].pause, lock.drop;
  never twice(i in jobs): jobs[i].turns = 2;
}`;

function runOf(text, ...labels) {
  const timeline = new Timeline(systemOf(text));
  const take = (label, from = timeline.seek(Infinity)) =>
    timeline.take(nextSteps(from).steps.find((step) => labelOf(from, step) === label));
  labels.forEach((label) => take(label));
  return { timeline, take, end: timeline.seek(Infinity) };
}

const labelOf = ({ system }, { interaction }) => system.interactions[interaction].label;
const labelsOf = (moment, steps = moment.steps) => steps.map((step) => labelOf(moment, step));
const remarks = (moment) => standingsOf(moment).map(({ text }) => text);

test('any position, reached from any other, is that of a plain replay', () => {
  const { timeline, end } = runOf(TEXT, 'begin(0)', 'pause(0)', 'begin(1)', 'jobs[1].end');
  for (let from = 0; from <= 4; from++) {
    for (let to = 0; to <= 4; to++) {
      timeline.seek(from);
      expect(timeline.seek(to).state).toEqual(replay(end.system, end.steps.slice(0, to)).state);
    }
  }
  expect(variablesOf(timeline.seek(3), 1)).toEqual([
    { name: 'turns', value: '1', isChanged: true },
  ]);
  expect([...timeline.seek(3).moves.keys()]).toEqual([1, 2]);
});

test('another step drops what lay ahead, and the same step keeps it', () => {
  const { timeline, take } = runOf(TEXT, 'begin(0)', 'pause(0)');
  expect(labelsOf(take('begin(0)', timeline.seek(0)))).toEqual(['begin(0)', 'pause(0)']);
  expect(labelsOf(take('begin(1)', timeline.seek(0)))).toEqual(['begin(1)']);
});

test('a deadlock lists what each instance waits for, but for those that are done', () => {
  const { end } = runOf(TEXT, 'begin(0)', 'jobs[0].end');
  const rows = (filter) =>
    stateRows(end, filter).map(({ automaton, wait }) =>
      wait ? waitText(end.system, end.state, wait) : end.system.automata[automaton].path,
    );
  expect(remarks(end)).toEqual(['Deadlock']);
  expect(rows('JOBS')).toEqual([
    'jobs[0]',
    'jobs[1]',
    'begin(1) needs lock.take, but lock is at held',
  ]);
  expect(rows('done')).toEqual(['jobs[0]']);
  expect(Object.fromEntries(locationsOfParts(end, ''))).toMatchObject({
    jobs: '1 idle, 1 done',
    'jobs[0]': 'done',
    lock: 'held',
  });
  expect([...automataBelow(end.system, '').values()]).toEqual([[0, 1], [2]]);
  expect([...automataBelow(end.system, 'jobs[1]').values()]).toEqual([[1]]);
});

test('a run goes on past a never, and ends out of range', () => {
  const round = ['begin(0)', 'pause(0)'];
  const { timeline, end } = runOf(TEXT, ...round, ...round, 'begin(0)');
  expect(remarks(end)).toEqual(['Out of range: jobs[0].turns = 3']);
  expect(nextSteps(end).steps).toEqual([]);
  expect(remarks(timeline.seek(3))).toEqual(['Breaks twice(0)']);
  expect(remarks(timeline.seek(2))).toEqual([]);
});

test('a run that ends at final locations is finished', () => {
  const text = 'system S { behavior { location a, b; final b; step go: a -> b; } }';
  expect(remarks(runOf(text, 'go').end)).toEqual(['Finished']);
});

test('after an edit, steps are found by name and taken for as long as they can be', () => {
  const { end } = runOf(TEXT, 'begin(0)', 'pause(0)', 'begin(0)', 'pause(0)');
  const after = (edited) => {
    const system = systemOf(edited);
    return labelsOf(
      new Timeline(system, carriedOver(end.steps, end.system, system)).seek(Infinity),
    );
  };
  expect(after(TEXT.replace('jobs[2]', 'jobs[3]'))).toEqual(labelsOf(end));
  expect(after(TEXT.replace('busy do', 'busy when turns < 1 do'))).toHaveLength(2);
  expect(after(TEXT.replace('interaction pause', 'interaction rest'))).toEqual(['begin(0)']);
});

test('an interaction with 2^40 ways lists some, all of which can fire', () => {
  const parties = Array.from({ length: 40 }, (_, at) => `coins[${at}].toss`);
  const { end } = runOf(`
    component Coin { behavior { location up, down; on toss: up -> up; on toss: up -> down; } }
    system S { component Coin coins[40]; interaction toss: ${parties}; }`);
  const { steps, isCut } = nextSteps(end);
  expect([steps.length, isCut]).toEqual([512, true]);
  expect(steps.every((step) => replay(end.system, [step]))).toBe(true);
});
