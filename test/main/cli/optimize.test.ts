import { csvParseRows } from 'd3-dsv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

const DRONE = `
  budget Power { property watts : real additive; }
  component Battery {
    quality energy; quality mass;
    configuration small { energy = 50; mass = 2; }
    configuration large { energy = 100; mass = 5; }
  }
  component Radio { requires Power supply { watts = 1 }; }
  component Motor {
    quality power;
    configuration calm { power = 30; }
    configuration sport { power = 70; component Radio radio; }
  }
  system Drone {
    component Battery battery; component Motor motor;
    quality spare; spare >= battery.mass;
    battery configured as large => motor configured as sport;
    maximize battery.energy / motor.power; maximize motor.power;
  }`;

function optimize(text, ...args) {
  const place = makePlace({ 'm.qrml': text });
  onTestFinished(place.remove);
  return runQrml(['optimize', place.path('m.qrml'), ...args]);
}

const rootOf = (...args) => JSON.parse(optimize(...args, '--json').stdout).roots[0];

describe.each(['z3', 'cvc5', 'cvc4', 'z3-wasm'])('%s', (solver) => {
  test('a quotient is an objective, and open needs stand beside their point', () => {
    const { front, complete } = rootOf(DRONE, '--solver', solver);
    expect(complete).toBe(true);
    expect(front.map(({ objectives, openNeeds }) => [objectives, openNeeds])).toEqual([
      [['5/3', 30], []],
      [['10/7', 70], ['motor.radio.supply']],
    ]);
  });

  test('an unbounded objective is named', () => {
    const root = rootOf(DRONE, '--solver', solver, '--maximize', 'spare');
    expect(root).toMatchObject({ complete: false, unbounded: ['spare'], front: [] });
  });
});

test('the table shows what sets the points apart', () => {
  const { status, stdout } = optimize(DRONE);
  expect(status).toBe(0);
  expect(stdout).toContain('Drone: consistent, 2 optimal points, 1 with needs unserved');
  expect(stdout).toMatch(/2 +≈1\.4286 +70 +large +sport +1 need unserved/);
});

test('values that a point leaves free are given as ranges', () => {
  const [point] = rootOf(DRONE, '--pin', 'battery=large', '--values').front;
  expect(point.values['battery.mass']).toBe(5);
  expect(point.free).toEqual({ spare: { min: 5, max: null } });
});

test("in CSV, users' text stays text", () => {
  const text = `system S { quality x : -3..3; property note; note = "=cmd|' /c calc'!A1, \\"b\\""; }`;
  const { stdout } = optimize(text, '--maximize', '-x / 9', '--csv', '--values');
  expect(csvParseRows(stdout)).toEqual([
    ["'-x / 9", 'unserved needs', 'x', 'note'],
    ['0.33333333333333333', '0', '-3', `'=cmd|' /c calc'!A1, "b"`],
  ]);
});

test('a limit that is never reached, and a front without end, say so', () => {
  const text = 'system S { quality x : real; quality y : real; x > 0; x <= 1; x + y = 1; }';
  expect(optimize(text, '--minimize', 'x').stdout).toContain('x comes ever closer to 0');
  const { complete, front, notes } = rootOf(text, '--maximize', 'x', '--maximize', 'y');
  expect(complete).toBe(false);
  expect(front.length).toBeGreaterThan(10);
  expect(notes.join()).toContain('a sample');
});

test('a front that the timeout cuts short is unknown', () => {
  const text = 'system S { quality x; x >= 0; x <= 1000000000; minimize x; maximize 2 * x; }';
  const { status, stdout } = optimize(text, '--timeout', '0.5');
  expect(status).toBe(3);
  expect(stdout).toContain('The search is unfinished.');
});

test('no design is not the same as no design with a value', () => {
  const part = 'component P { configuration a { quality q = 1; } configuration b {} }';
  const text = `${part} system S { component P p; p configured as b; minimize p.q; }`;
  expect(optimize(text).stdout).toContain('No design has a value');
  expect(optimize(text, '--pin', 'p=a').status).toBe(1);
});

test('a missing or misspelt objective is a usage error', () => {
  const text = 'system S { quality cost = 1; }';
  expect(optimize(text).status).toBe(2);
  const { status, stderr } = optimize(text, '--minimize', 'cots');
  expect(status).toBe(2);
  expect(stderr).toMatch(/Cannot minimize 'cots'.*cost/);
});
