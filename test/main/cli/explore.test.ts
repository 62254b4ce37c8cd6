import { expect, onTestFinished, test } from 'vitest';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

const MODES = Array.from({ length: 8 }, (_, at) => `configuration m${at} { load = ${at}; }`);
const MODEL = `component Part { quality load; ${MODES.join(' ')} }
  component Fan { configuration off { } configuration on { } }
  system S {
    component Part parts[6];
    component Fan fan;
    quality load = sum(parts[...].load);
    load <= 9; parts[0].load >= 4;
    quality spare; spare >= 0;
  }`;

function run(verb, ...options) {
  const place = makePlace({ 'a.qrml': MODEL });
  onTestFinished(place.remove);
  return runQrml([verb, place.path('a.qrml'), ...options]);
}

test('parts that share a cap', () => {
  const [root] = JSON.parse(run('explore', '--json').stdout).roots;
  expect(root.configurations['parts[0]'].viable).toEqual(['m4', 'm5', 'm6', 'm7']);
  expect(root.configurations['parts[5]'].dead).toEqual(['m6', 'm7']);
  expect(root.ranges).toMatchObject({
    load: { min: 4, max: 9 },
    'parts[5].load': { min: 0, max: 5 },
    spare: { min: 0, max: null },
  });
});

test('--every fails unless each configuration is viable', () => {
  const { status, stdout } = run('explore', '--every', 'parts[1]');
  expect([status, stdout]).toEqual([1, expect.stringContaining('parts[1] cannot be m6 or m7')]);
  expect(run('explore', '--every', 'fan').status).toBe(0);
  expect(run('explore', '--every', 'fun').status).toBe(2);
});

test('nothing is dead in an inconsistent model', () => {
  const { status, stdout } = run('explore', '--pin', 'parts[0]=m0', '--json');
  expect([status, JSON.parse(stdout).roots[0].configurations]).toEqual([1, {}]);
});

test('check lists the free qualities of the root', () => {
  const [root] = JSON.parse(run('check', '--json').stdout).roots;
  expect(root.free).toEqual({ spare: { min: 0, max: null } });
});
