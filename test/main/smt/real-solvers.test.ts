import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openSolver } from '../../../src-main/smt/open-solver';
import { endless, equalTo, never, query, valuesOf } from './queries';

const BOOLEANS = '(declare-fun a () Bool) (declare-fun |b c| () Bool) (declare-fun d () Bool)';

describe.each(['z3', 'z3-wasm', 'cvc5', 'cvc4'])('%s', (name) => {
  let solver;
  beforeAll(() => void (solver = openSolver({ solver: name })));
  afterAll(() => solver.close());
  const solve = (asked, signal = never) => solver.solve(asked, signal);

  test('reads exact values of every sort', async () => {
    const commands = `(declare-fun |i| () Int) (declare-fun |r[0].x| () Real) (declare-fun b () Bool)
      (assert (and (= i (- 9007199254740993)) (= (* 3.0 |r[0].x|) (- 0.1)) (not b)))`;
    const answer = await solve(
      query(commands, { logic: 'QF_LIRA', wanted: ['b', '|i|', '|r[0].x|'] }),
    );
    expect(valuesOf(answer)).toEqual([false, '-9007199254740993', '-1/30']);
  });

  test('takes every logic after every other, incrementally or not', async () => {
    const int = '(declare-fun i () Int) (assert (< 2 i 4))';
    const real = '(declare-fun r () Real) (assert (= (* 2.0 r) 1.0))';
    const samples = Object.entries({
      QF_UF: ['(declare-fun i () Bool) (assert i)', 'i', true],
      QF_LIA: [int, 'i', '3'],
      QF_LRA: [real, 'r', '1/2'],
      QF_LIRA: [`${int} ${real} (assert (< r (to_real i)))`, 'r', '1/2'],
      QF_NIA: [`${int} (assert (= (* i i) 9))`, 'i', '3'],
      QF_NRA: [`${real} (assert (= (* r r) 0.25))`, 'r', '1/2'],
      QF_NIRA: [`${int} ${real} (assert (= (* r (to_real i)) 1.5))`, 'i', '3'],
    });
    const check = async ([logic, [commands, symbol, value]], oneShot = false) => {
      const answer = await solve(query(commands, { logic, oneShot, wanted: [symbol] }));
      expect(valuesOf(answer), logic).toEqual([value]);
    };
    for (const first of samples) {
      await check(first, true);
      for (const second of samples) {
        await check(first);
        await check(second);
      }
    }
  });

  test('names the assumptions that failed, as they were spelt', async () => {
    const commands = `${BOOLEANS} (assert (not (and a |b c|)))`;
    const answer = await solve(query(commands, { assumptions: ['|a|', '|b c|'] }));
    expect(answer.failed.toSorted()).toEqual(['|a|', '|b c|']);
  });

  test('an unsat that blames no assumption holds without them', async () => {
    const commands = `${BOOLEANS} (assert (=> a d)) (assert (not d))`;
    expect(await solve(query(commands, { assumptions: ['a'] }))).toEqual({
      kind: 'unsat',
      failed: ['a'],
    });
    expect((await solve(query(`${commands} (assert d)`, { assumptions: ['a'] }))).kind).toBe(
      'unsat',
    );
  });

  test('needs neither assumptions nor wanted values', async () => {
    expect(await solve(query(BOOLEANS))).toEqual({ kind: 'sat', values: [] });
    expect(await solve(query('(assert false)'))).toEqual({ kind: 'unsat', failed: [] });
  });

  test('a rejected assertion is never skipped', async () => {
    const answer = await solve(query('(declare-fun x () Int) (assert (= x missing))'));
    expect(answer).toMatchObject({
      reason: 'solver-failed',
      detail: expect.stringContaining('missing'),
    });
    expect(valuesOf(await solve(equalTo(4)))).toEqual(['4']);
  });

  test('a product that the logic does not allow never gives a wrong answer', async () => {
    const answer = await solve(query('(declare-fun x () Int) (assert (= (* (+ 1 2) x) 1))'));
    expect(answer.kind).not.toBe('sat');
  });

  test('an irrational value is unknown', async () => {
    const commands = '(declare-fun x () Real) (assert (= (* x x) 2.0))';
    const asked = query(commands, { logic: 'QF_NRA', wanted: ['x'] });
    expect((await solve(asked, AbortSignal.timeout(1500))).kind).toBe('unknown');
  });

  test('nothing carries over in a long run of queries', async () => {
    // The package's own way into WebAssembly Z3 loses part of about one input in 700.
    const count = name === 'z3-wasm' ? 1500 : 250;
    for (let value = 0; value < count; value++) {
      expect(valuesOf(await solve(equalTo(value)))).toEqual([`${value}`]);
    }
  });

  test('takes a script of megabytes and returns many values', async () => {
    const wanted = Array.from({ length: 10_000 }, (_, index) => `x${'_'.repeat(90)}${index}`);
    const lines = wanted.map((x, index) => `(declare-fun ${x} () Int) (assert (= ${x} ${index}))`);
    const answer = await solve(query(lines.join('\n'), { wanted, oneShot: true }));
    expect(valuesOf(answer)).toEqual(wanted.map((_, index) => `${index}`));
  });

  test('stops when time runs out or on request, and then serves again', async () => {
    expect((await solve(endless(), AbortSignal.timeout(400))).reason).toBe('timeout');
    const controller = new AbortController();
    const running = solve(endless(), controller.signal);
    const next = solve(equalTo(1));
    setTimeout(() => controller.abort(), 100);
    expect((await running).reason).toBe('cancelled');
    expect(valuesOf(await next)).toEqual(['1']);
  });
});
