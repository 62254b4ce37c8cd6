import { expect, test } from 'vitest';
import { valueText, variablePath, waitText } from '@core/behavior/describe';
import { replay, Run } from '@core/behavior/run';
import { enabledSteps, initialState, isDeadlock } from '@core/behavior/steps';
import { blockedAutomata } from '@core/behavior/waits';
import { systemOf } from './system-of';

const labelOf = (system, { interaction }) => system.interactions[interaction].label;
const enabled = ({ system, state }) =>
  enabledSteps(system, state).map((step) => labelOf(system, step));

function runOf(text, labels = [], size = 1) {
  const run = new Run(systemOf(text, size));
  for (const label of labels)
    run.fire(
      enabledSteps(run.system, run.state).find((step) => labelOf(run.system, step) === label),
    );
  return run;
}

function shown({ system, state }) {
  return Object.fromEntries([
    ...system.automata.map(({ path, locations }, at) => [path, locations[state.locations[at]]]),
    ...state.values.map((value, at) => [variablePath(system, at), valueText(system, at, value)]),
  ]);
}

const single = (body) => `component C { behavior { ${body} } } system S { component C c; }`;

const LINES = `
  component Line { behavior { location I, S, M; on read: I -> S; on write: I | S -> M; on saw: S | M -> I; } }
  system S {
    component Line c[*];
    interaction read(i in c): c[i].read when forall j < i: not c[j] at I;
    interaction write(i in c): c[i].write broadcast c.saw;
    never two(i, j in c): c[i] at M and c[j] at M;
  }`;

test('updates read the old state', () => {
  const swap = single(
    'location a; var x : integer = 1; var y : integer = 2; step swap: a -> a do x := y, y := x',
  );
  expect(shown(runOf(swap, ['c.swap']))).toEqual({ c: 'a', 'c.x': '2', 'c.y': '1' });
});

test('numbers stay exact past 2^53 and in fractions, and div and % are Euclidean', () => {
  const text =
    single(`location a; var big : integer = 94906267; var part : real = 1; var q : integer = -7; var r : integer = -7;
    step go: a -> a do big := big * big, part := part / 3 + 0.1, q := q div 2, r := r % -2`);
  expect(shown(runOf(text, ['c.go']))).toMatchObject({
    'c.big': '9007199515875289',
    'c.part': '13/30',
    'c.q': '-4',
    'c.r': '1',
  });
});

test('a comparison that divides by zero is false, and its negation true', () => {
  const text = single(`location a; var x : integer = 0; step same: a -> a when 1 / x = 1;
    step other: a -> a when 1 / x != 1; step negated: a -> a when not 1 / x = 1`);
  expect(enabled(runOf(text))).toEqual(['c.negated']);
});

test('leaving a range ends the run, and undoing the step resumes it', () => {
  const run = runOf(single('location a; var k : 0..1 = 0; step up: a -> a do k := k + 1'), [
    'c.up',
    'c.up',
  ]);
  expect([run.overflows, run.allows(run.steps[0])]).toEqual([[0], false]);
  run.undo();
  expect([shown(run)['c.k'], run.allows(run.steps[0])]).toEqual(['1', true]);
});

test('being stuck is a deadlock only outside the final locations', () => {
  const text = single('location a, b, c; final b; step good: a -> b; step bad: a -> c');
  const runs = ['c.good', 'c.bad'].map((label) => runOf(text, [label]));
  expect(runs.map(({ system, state }) => isDeadlock(system, state))).toEqual([false, true]);
});

test('a [*] array takes the size asked for, with its order and distinct binders', () => {
  const run = runOf(LINES, ['read(0)'], 3);
  expect(enabled(run)).toEqual(['read(1)', 'write(0)', 'write(1)', 'write(2)']);
  expect(systemOf(LINES, 2).nevers.map(({ label }) => label)).toEqual(['two(0, 1)', 'two(1, 0)']);
});

test('a broadcast moves the other elements that have an edge, and waits for none', () => {
  const run = runOf(LINES, ['read(0)', 'read(1)', 'write(1)'], 3);
  expect(shown(run)).toEqual({ 'c[0]': 'I', 'c[1]': 'M', 'c[2]': 'I' });
});

test('a replay stops at a step that is not enabled', () => {
  const { system, steps } = runOf(LINES, ['read(0)', 'read(1)'], 2);
  expect(replay(system, steps).state.locations).toEqual([1, 1]);
  expect(replay(system, steps.toReversed())).toBeUndefined();
  expect(replay(system, [{ interaction: 99, edges: [0] }])).toBeUndefined();
});

test('an absent instance takes no part, is at no location, and adds nothing to a sum', () => {
  const text = `component C { behavior { location a; var k : integer = 2; on e: a -> a; } }
    system S {
      component C c;
      configuration without {}
      configuration with { component C d; }
      interaction both: c.e, d.e;
      interaction there: c.e when d at a;
      interaction gone: c.e when not d at a and sum(c.k, d.k) = 2;
    }`;
  expect(enabled(runOf(text))).toEqual(['gone']);
});

test('namesakes in several instances are told apart by their paths', () => {
  const text = `component C { behavior { location a; on e: a -> a; } }
    component Cell { component C c; interaction go: c.e; }
    system S { component Cell cells[2]; }`;
  expect(enabled(runOf(text))).toEqual(['cells[0].go', 'cells[1].go']);
});

test('a receiver and its broadcast cannot update one variable', () => {
  const text = `component C { behavior { location a; var k : integer = 0; on e: a -> a; on h: a -> a do k := 1; } }
    system S { component C p[2]; interaction go: p[0].e broadcast p.h do p[1].k := 2; }`;
  expect(() => systemOf(text)).toThrow("'go' updates 'p[1].k' twice.");
});

test('each blocked automaton says what it waits for', () => {
  const system = systemOf(`
    component A { behavior { location a; var k : integer = 0; on ask: a -> a; on lone: a -> a; step own: a -> a when k > 0; } }
    component B { behavior { location off, on; on answer: on -> off; } }
    component Done { behavior { location end; final end; } }
    system S { component A a; component B b; component Done d; interaction call: a.ask, b.answer when a.k = 1; }`);
  const state = initialState(system);
  const waits = blockedAutomata(system, state).map(({ automaton, waits }) => [
    system.automata[automaton].path,
    waits.map((wait) => waitText(system, state, wait)),
  ]);
  expect(Object.fromEntries(waits)).toEqual({
    a: [
      'call needs b.answer, but b is at off; and its guard to hold',
      "no interaction names 'lone'",
      'a.own needs its guard to hold',
    ],
    b: [],
  });
});
