import { describe, expect, onTestFinished, test } from 'vitest';
import { openSolver, SolverNotFound } from '../../../src-main/smt/open-solver';
import { equalTo, mockCommand, never, query, TROUBLE, valuesOf } from './queries';

const NOT_A = '(declare-fun a () Bool) (assert (not a))';

function open(command) {
  const solver = openSolver({ command });
  onTestFinished(() => solver.close());
  return (asked, signal = never) => solver.solve(asked, signal);
}

describe('a fault is unknown, and the next query gets a new process', () => {
  test.each([
    ['exit', 'exited with code 7: out of memory'],
    ['crash', 'was killed by SIGKILL'],
    ['flood', 'flooded its output'],
    ['flood-one-word', 'flooded its output'],
    ['flood-brackets', 'nested its reply too deeply'],
    ['garble', 'unexpected reply:  [2J'],
    ['cut-short', 'unexpected reply: uns'],
    ['error-then-unsat', 'reported an error: "line 3: unknown constant"'],
    ['two-answers', 'unexpected reply'],
    ['other-values', 'unexpected reply: (y 1)'],
  ])('%s', async (behaviour, detail) => {
    const solve = open(mockCommand(behaviour));
    expect(await solve(TROUBLE)).toEqual({
      kind: 'unknown',
      reason: 'solver-failed',
      detail: expect.stringContaining(detail),
    });
    expect(valuesOf(await solve(equalTo(2)))).toEqual(['2']);
  });

  test('hang', async () => {
    const solve = open(mockCommand('hang'));
    await solve(equalTo(1));
    expect((await solve(TROUBLE, AbortSignal.timeout(100))).reason).toBe('timeout');
    expect(valuesOf(await solve(equalTo(2)))).toEqual(['2']);
  });
});

test('a solver may give up', async () => {
  expect((await open(mockCommand('give-up'))(TROUBLE)).reason).toBe('solver-gave-up');
});

test('a solver that gets a trivial query wrong is not believed', async () => {
  const answer = await open(mockCommand('always-unsat'))(query('(assert false)'));
  expect(answer).toMatchObject({ kind: 'unknown', reason: 'solver-failed' });
});

test('a program that never answers runs out of time', async () => {
  expect((await open('sleep 60')(equalTo(1), AbortSignal.timeout(100))).reason).toBe('timeout');
});

test.each(['says-success', 'no-scopes', 'no-assumptions', 'reads-to-the-end'])(
  'a solver is used as far as it goes: %s',
  async (behaviour) => {
    const solve = open(mockCommand(behaviour));
    expect(valuesOf(await solve(equalTo(1)))).toEqual(['1']);
    expect(await solve(query('(assert false)'))).toEqual({ kind: 'unsat', failed: [] });
    expect(valuesOf(await solve(equalTo(2)))).toEqual(['2']);
  },
);

test('a solver without assumptions says so, and gives no verdict', async () => {
  const answer = await open(mockCommand('no-assumptions'))(query(NOT_A, { assumptions: ['a'] }));
  expect(answer).toMatchObject({ kind: 'unknown', reason: 'no-assumptions' });
});

test('only a plain check shows that no assumption is to blame', async () => {
  const solve = open(mockCommand('blames-nothing'));
  expect((await solve(query(NOT_A, { assumptions: ['a'] }))).failed).toEqual(['a']);
  expect((await solve(query(`${NOT_A} (assert a)`, { assumptions: ['a'] }))).failed).toEqual([]);
});

test.each(['', 'no-such-solver -in', 'z3 "-in'])('the command `%s` is refused', (command) => {
  expect(() => openSolver({ command })).toThrow(SolverNotFound);
});
