import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { makePlace } from '../../place';
import { QRML, runQrml } from './run-qrml';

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

test.runIf(process.platform === 'linux')('with no browser to start, it keeps serving', async () => {
  const place = makePlace();
  const env = { QRML_STUDIO_HOME: place.home, PATH: place.folder };
  const studio = spawn(process.execPath, [QRML, 'studio', '--browser'], { cwd: place.folder, env });
  onTestFinished(() => (studio.kill(), place.remove()));
  let said = '';
  studio.stderr.on('data', (data) => (said += data));
  const [address] = await once(studio.stdout, 'data');
  await expect.poll(() => said, { timeout: 20_000 }).toContain('Open the address above');
  expect((await fetch(String(address).trim())).status).toBe(200);

  studio.kill('SIGINT');
  expect(await once(studio, 'exit')).toEqual([0, null]);
});
