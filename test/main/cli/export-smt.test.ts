import { afterAll, expect, test } from 'vitest';
import { makePlace } from '../../place';
import { answerTo } from '../smt/run-script';
import { MODELS } from './check-models';
import { runQrml } from './run-qrml';

const place = makePlace(MODELS);
afterAll(place.remove);

const exported = (line) =>
  runQrml(['export', '--to', 'smt2', ...line.split(' ')], { cwd: place.folder });

test.each([
  ['fits.qrml', 'sat'],
  ['fits.qrml --set lanes=4', 'unsat'],
  ['fits.qrml --pin cams[0]=full', 'unsat'],
  ['two.qrml --root No', 'unsat'],
  ['clash.qrml --encoding published', 'unsat'],
])('%s is %s', (line, answer) => {
  const { status, stdout } = exported(line);
  expect([status, answerTo(stdout)]).toEqual([0, answer]);
});

test('-o writes the script, and never over a file of the model', () => {
  expect(exported('fits.qrml -o fits.smt2').status).toBe(0);
  expect(answerTo(place.read('fits.smt2'))).toBe('sat');
  expect(exported('fits.qrml -o parts.qrml').status).toBe(2);
  expect(place.read('parts.qrml')).toBe(MODELS['parts.qrml']);
});

test.each([
  ['two.qrml --encoding published', '--root'],
  ['typo.qrml', 'unknown-name'],
  ['deep.qrml', '2,199,023,255,552 instances'],
  ['fits.qrml -o nowhere/fits.smt2', 'no such file or folder'],
])('%s is refused, with the cause', (line, cause) => {
  expect(exported(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
