import { expect, onTestFinished, test } from 'vitest';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

const FILES = {
  'rig.qrml': 'import "lib/cam.qrml"; system Rig { component Cam cam; }',
  'lib/cam.qrml': 'component Cam { configuration eco {} configuration full { false } }',
  'rig.layout.json': JSON.stringify({
    version: 1,
    positions: [{ component: 'Rig', member: 'cam', x: 70, y: 90 }],
  }),
};

function run(...args) {
  const place = makePlace(FILES);
  onTestFinished(place.remove);
  return { ...place, ...runQrml(['export', 'rig.qrml', ...args], { cwd: place.folder }) };
}

test('a diagram follows the layout file beside the model', () => {
  const { status, read } = run('--to', 'svg', '-o', 'rig.svg');
  expect([status, read('rig.svg')]).toEqual([0, expect.stringContaining('translate(70 90)')]);
});

test('a report on an inconsistent model is still done', () => {
  const { status, stdout } = run('--to', 'html', '--pin', 'cam=full', '--json');
  expect([status, JSON.parse(stdout).text]).toEqual([0, expect.stringContaining('Inconsistent')]);
});

test.each([
  [['--to', 'qrml', '--with-solution', '--pin', 'cam=full'], 1, 'no solution to pin'],
  [['--to', 'qrml', '-o', 'lib/../lib/cam.qrml'], 2, 'is part of the model'],
  [['--to', 'svg', '--with-solution'], 2, '--with-solution goes with --to qrml'],
  [['--to', 'smt2', '-o', 'gone/rig.smt2'], 2, 'no such file or folder'],
])('%j is refused with the cause', (args, code, cause) => {
  const { status, stdout, stderr, read } = run(...args);
  expect([status, stdout, stderr]).toEqual([code, '', expect.stringContaining(cause)]);
  expect(read('lib/cam.qrml')).toBe(FILES['lib/cam.qrml']);
});
