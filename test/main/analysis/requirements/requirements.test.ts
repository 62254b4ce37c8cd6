import { expect, test } from 'vitest';
import { requirementSet } from '../../../bench/requirement-sets';
import { outline, solver, verifyText } from '../verify/verify-text';

const FLAGS = 'abcdefgh'.replace(/./g, 'signal $& : boolean; ');
const system = (members) => `system S { ${FLAGS} ${members} }`;
const results = async (members, ...kinds) => outline(await verifyText(system(members), { kinds }));

test.each([
  [9_999, 'holds'],
  [10_000, 'fails Gap'],
])('one tick in ten thousand decides: %i', async (ticks, verdict) => {
  const members = `requirement Held: when a for ${ticks} then b; requirement Gap: when a then not a within 10 s;`;
  expect(await results(members, 'vacuity')).toEqual([
    `vacuity Held ${verdict}`,
    'vacuity Gap holds',
  ]);
});

test('a further requirement can repair a timing conflict', async () => {
  const conflict =
    'requirement Open: when a then b within 5; requirement Shut: when c then not b for 2;';
  expect(await results(conflict, 'timing')).toEqual(['timing fails Open Shut']);
  expect(await results(`${conflict} assume Quiet: always not c;`, 'timing')).toEqual([
    'timing holds',
  ]);
});

test('a slow blinker and a fast one share one lasso', async () => {
  const { results } = await verifyText(
    system(`
      requirement Up: when not a then a within 1; requirement Down: when a then not a within 1;
      requirement Stay: when b for 3000 then not b or c for 10; requirement Dark: always not c;
      requirement Come: when a then b within 7000;
      requirement Long: when not b for 500 then d for 9000;`),
  );
  const failures = results.filter(({ verdict }) => verdict !== 'holds');
  expect(outline({ results: failures })).toEqual(['vacuity Stay fails Stay Dark']);
});

test('many deadlines that cannot all be met at once are found', async () => {
  const jobs = [0, 1, 2, 3, 4, 5, 6];
  const members = jobs.map(
    (at) => `signal ask${at} : boolean; signal load${at} : 0..1;
      requirement J${at}: when ask${at} then load${at} = 1 within ${1000 + 37 * at};`,
  );
  const cap = `requirement Cap: always ${jobs.map((at) => `load${at}`).join(' + ')} < 7;`;
  expect(await results(members.join('') + cap, 'timing')).toEqual([
    'timing fails J0 J1 J2 J3 J4 J5 J6 Cap',
  ]);
});

test('reals, enumerations and strings are signals too', async () => {
  const members = `
    signal x : real; signal y : real; signal name : string;
    signal mode : enumeration {off, low, high} ordered by off < low < high;
    requirement Between: always x > 0.1 and x < 0.2 and 3 * y = x;
    requirement Named: when mode > off then name = "on" for 4;
    requirement Odd: when y >= 0.1 then a within 1;
    requirement Mute: when name != "on" and mode = high then a within 1;`;
  expect(await results(members, 'vacuity')).toEqual([
    'vacuity Named holds',
    'vacuity Odd fails Between',
    'vacuity Mute fails Named',
  ]);
});

test('a timeline marks the triggers and deadlines that lead into the dead end', async () => {
  const members =
    'tick 10 ms; requirement Open: when a then b within 1 s; requirement Shut: when c then not b for 20 ms;';
  const [{ summary, timed }] = (await verifyText(system(members), { kinds: ['timing'] })).results;
  const { length, loopStart, marks } = timed.conflicts[0].timeline;
  expect([length, loopStart, summary]).toEqual([100, undefined, expect.stringContaining('at 1 s')]);
  expect(marks).toContainEqual({
    requirement: 'Open',
    trigger: 0,
    deadline: 100,
    window: 'within',
  });
  expect(
    marks.findLast(({ requirement }) => requirement === 'Shut').deadline,
  ).toBeGreaterThanOrEqual(100);
});

test('what the solver cannot tell is unknown, and so is all after Cancel', async () => {
  const text = system('signal x : integer; signal y : integer; requirement R: always x * y = 12;');
  const givesUp = {
    ...solver,
    solve: async (query, signal) =>
      query.logic.includes('N')
        ? { kind: 'unknown', reason: 'solver-gave-up', detail: 'Too hard.' }
        : solver.solve(query, signal),
  };
  expect(outline(await verifyText(text, { solver: givesUp }))).toEqual(['requirements unknown']);

  const cancel = new AbortController();
  const onProgress = ({ doing }) => doing === 'Firing each trigger' && cancel.abort();
  const members = 'requirement R: when a then b within 3;';
  const cancelled = await verifyText(system(members), { signal: cancel.signal, onProgress });
  expect(outline(cancelled)).toEqual(['requirements holds', 'timing unknown', 'vacuity R unknown']);
});

test('a generated set fails where conflicts were planted, and nowhere else', async () => {
  const { text, planted } = requirementSet(60, 7, ['timing', 'vacuity']);
  const { results } = await verifyText(text);
  const failures = results.filter(({ verdict }) => verdict !== 'holds');
  const [timing, vacuity] = planted.map(({ names }) => names);
  expect(failures.map(({ kind, name }) => [kind, name])).toEqual([
    ['timing', ''],
    ['vacuity', vacuity[0]],
  ]);
  expect(
    failures[0].timed.conflicts.map(({ involved }) => involved.map(({ name }) => name).sort()),
  ).toEqual([timing]);
});

test('a dead end is found behind a long wait through which a signal must blink', async () => {
  const members = `
    requirement Up: when not a then a within 7; requirement Down: when a then not a within 3;
    requirement Tired: when b for 1 min then c; requirement Never: always not c;
    requirement Echo: when d then a = b within 2;`;
  const [{ verdict, timed }] = (await verifyText(system(members), { kinds: ['timing'] })).results;
  expect(verdict).toBe('fails');
  expect(timed.conflicts[0].timeline.length).toBeGreaterThanOrEqual(60_000);
});
