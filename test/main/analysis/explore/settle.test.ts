import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { withPins } from '@core/model/pins';
import { exactText } from '@core/model/value';
import { listInstances } from '@core/solution/listing';
import { decide } from '../../../../src-main/analysis/consistency/decide';
import { FreeValues } from '../../../../src-main/analysis/explore/free-values';
import { freedomText } from '../../../../src-main/analysis/explore/freedom';
import { settle } from '../../../../src-main/analysis/explore/settle';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';

const DRONE = readFileSync(new URL('drone.qrml', import.meta.url), 'utf8');
const ELECTED = { cam: 'uhd', detect: 'fast', 'board.soc': 'eco', battery: 'small' };

/** The top levels as people see them, by path. */
async function shown(solver, text, root, elected = {}) {
  const pins = Object.entries(elected).map(([path, value]) => ({ path, value }));
  const options = { solver, signal: AbortSignal.timeout(100_000), milliseconds: 100_000 };
  const verdict = await decide(withPins(validModel(text), root, pins), root, options);
  const settled = await settle(verdict, options);
  expect(settled.isSettled).toBe(true);
  const { instances } = listInstances(settled.solution, 12);
  const free = await new FreeValues(
    settled,
    instances.map(({ path }) => path),
    options,
  ).all();
  const entries = instances.flatMap((instance) =>
    [...instance.witness.values].map(([key, value]) => {
      const path = instance.path ? `${instance.path}.${key}` : key;
      return [
        path,
        free.has(path) ? freedomText(free.get(path), value, exactText) : exactText(value),
      ];
    }),
  );
  return Object.fromEntries(entries);
}

describe.each(['z3', 'cvc5', 'cvc4', 'z3-wasm'])('%s', (name) => {
  const solver = openSolver({ solver: name });
  afterAll(() => solver.close());

  test('a drone reads as a prediction', async () => {
    expect(await shown(solver, DRONE, 'Drone', ELECTED)).toMatchObject({
      // A delegated need is what its parts draw, and an ordered field what its provider gives.
      'board.draw': '10',
      'pilot.cpu.latency': '4',
      'detect.delay': '24',
      // The camera's 120 frames are out of the processor's reach.
      'detect.in.fps': '38',
      mass: '690',
      draw: '138.7 to 160',
      grade: 'good or best',
      'motors[0].throttle': '0.2 to 1',
    });
  });

  test('what is free is never one number', async () => {
    const text = `system S {
      quality mass : real; mass < 5;
      quality count;
      quality isOn : boolean;
      quality label; label in ["a", "b"];
      quality tied; tied >= 3; 2 * tied < 8;
    }`;
    expect(await shown(solver, text, 'S')).toEqual({
      mass: '< 5',
      count: 'any',
      isOn: 'false or true',
      label: expect.stringMatching(/^e\.g\. [ab]$/),
      tied: '3',
    });
  });

  test.runIf(name === 'z3')('a tree too large to unfold settles too', async () => {
    const levels = Array.from(
      { length: 40 },
      (_, at) => `component C${at} {
        requires Power in; component C${at + 1} parts[2]; parts[...].in runs on in; }`,
    );
    const text = `budget Power { property watts : integer additive; }
      ${levels.join('\n')} component C40 { requires Power in { watts = 1 }; }
      system S { component C0 top; }`;
    expect((await shown(solver, text, 'S'))['top.in.watts']).toBe(String(2 ** 40));
  });
});
