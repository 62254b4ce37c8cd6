import { expect, onTestFinished, test } from 'vitest';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

test.each([
  [['gone.qrml'], 'Cannot read gone.qrml: there is no such file'],
  [['latin.qrml'], 'not UTF-8'],
  [['--port', 'eighty'], "not 'eighty'"],
  [['--folder', 'gone'], 'there is no folder'],
  [['a.qrml', '--folder', 'lib'], 'a.qrml is not inside'],
])('qrml studio %j is refused with the cause', (args, cause) => {
  const place = makePlace({ 'a.qrml': '', 'lib/b.qrml': '', 'latin.qrml': Buffer.from([0xe9]) });
  onTestFinished(place.remove);
  const options = { cwd: place.folder, env: { QRML_STUDIO_HOME: place.home }, timeout: 30_000 };
  const { status, stderr } = runQrml(['studio', '--browser', '--no-open', ...args], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
