import { expect, test } from 'vitest';
import { unlessAborted } from '../../../src-main/smt/abort';
import { Portfolio } from '../../../src-main/smt/portfolio';

const QUERY = { logic: 'QF_UF', commands: '', assumptions: [], wanted: [] };
const SAT = { kind: 'sat', values: [] };
const GAVE_UP = { kind: 'unknown', reason: 'solver-gave-up', detail: '' };
const NEVER = new AbortController().signal;

/** With no `answer`, it works until it is stopped. */
function fakeSolver(answer) {
  const log = [];
  const work = () => new Promise((resolve) => answer && resolve(answer));
  const solve = (_, signal) => {
    log.push('asked');
    return unlessAborted(signal, work, () => log.push('stopped'));
  };
  return { label: 'fake', log, solve, close: () => log.push('closed') };
}

test('a quick answer starts no other solver', async () => {
  const reserve = fakeSolver(SAT);
  const portfolio = new Portfolio(fakeSolver(SAT), [() => reserve]);
  expect(await portfolio.solve(QUERY, NEVER)).toBe(SAT);
  portfolio.close();
  expect(reserve.log).toEqual([]);
});

test('a solver that stalls is overtaken and stopped, and the winner is asked first from then on', async () => {
  const [slow, quick] = [fakeSolver(), fakeSolver(SAT)];
  const portfolio = new Portfolio(slow, [() => quick], 1);
  expect(await portfolio.solve(QUERY, NEVER)).toBe(SAT);
  expect(await portfolio.solve(QUERY, NEVER)).toBe(SAT);
  portfolio.close();
  expect(slow.log).toEqual(['asked', 'stopped', 'closed']);
  expect(quick.log).toEqual(['asked', 'asked', 'closed']);
});

test('each solver gets its turn when those before give up', async () => {
  const solverFor = (answer) => () => fakeSolver(answer);
  const ask = (last) =>
    new Portfolio(fakeSolver(GAVE_UP), [GAVE_UP, last].map(solverFor)).solve(QUERY, NEVER);
  expect(await ask(SAT)).toBe(SAT);
  expect(await ask(GAVE_UP)).toBe(GAVE_UP);
});

test('a deadline stops all that are running, and no more run than there are lanes', async () => {
  const solvers = [fakeSolver(), fakeSolver(), fakeSolver()];
  const portfolio = new Portfolio(
    solvers[0],
    solvers.slice(1).map((solver) => () => solver),
    1,
    2,
  );
  expect(await portfolio.solve(QUERY, AbortSignal.timeout(50))).toMatchObject({
    reason: 'timeout',
  });
  expect(solvers.map(({ log }) => log)).toEqual([['asked', 'stopped'], ['asked', 'stopped'], []]);
});

test('once the first choice has given up, the others are not waited for long', async () => {
  const slow = fakeSolver();
  expect(await new Portfolio(fakeSolver(GAVE_UP), [() => slow], 1).solve(QUERY, NEVER)).toBe(
    GAVE_UP,
  );
  expect(slow.log).toEqual(['asked', 'stopped']);
});
