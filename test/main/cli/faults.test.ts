import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../host-socket';
import { makePlace } from '../../place';
import { mockCommand } from '../smt/queries';
import { QRML, runQrml } from './run-qrml';

/** Only a solver can decide it. */
const MODEL = 'system S { property x; property y; x * y = 1147; x > 1; y > x; }';

function placeWith(files = {}) {
  const place = makePlace({ 'a.qrml': MODEL, ...files });
  onTestFinished(place.remove);
  return place;
}

function start(place, args, env = {}) {
  const options = {
    cwd: place.folder,
    env: { ...process.env, QRML_STUDIO_HOME: place.home, ...env },
  };
  const child = spawn(process.execPath, [QRML, ...args], options);
  onTestFinished(() => void child.kill());
  return child;
}

test.each([
  ['hangs', 'sleep 600', 'The time ran out', 0.5],
  ['dies', 'false', 'exited with code 1', 60],
  ['floods', 'yes', 'unexpected reply', 60],
  ['lies about the model', mockCommand('lies'), "The solver's solution is wrong", 60],
])('a solver that %s gives no verdict', (_, command, cause, seconds) => {
  const args = ['check', 'a.qrml', '--solver-command', command, '--timeout', `${seconds}`];
  const { status, stdout } = runQrml(args, { cwd: placeWith().folder });
  expect([status, stdout]).toEqual([3, expect.stringContaining(cause)]);
});

test.each([
  [['check'], /S: unknown, cancelled/],
  [['export', '--to', 'html', '-o', 'old.html'], /^$/],
])('Ctrl+C ends %j and its solver, says so, and replaces nothing', async (command, printed) => {
  const place = placeWith({ 'old.html': 'old' });
  const server = createServer().listen(place.path('alive'));
  onTestFinished(() => void server.close());
  const solver = mockCommand('spin-at-once', place.path('alive'));
  const child = start(place, [...command, 'a.qrml', '--solver-command', solver]);
  const [stdout, stderr] = [child.stdout.toArray(), child.stderr.toArray()];
  const [connection] = await once(server, 'connection');

  child.kill('SIGINT');
  const [ending] = await Promise.all([once(child, 'exit'), once(connection.resume(), 'close')]);
  expect(ending).toEqual([null, 'SIGINT']);
  expect((await stderr).join('')).toContain('Interrupted');
  expect((await stdout).join('')).toMatch(printed);
  expect(place.read('old.html')).toBe('old');
});

test.runIf(existsSync('/dev/full')).each([
  ['"$@" check a.qrml > /dev/full', 'Cannot write the output: the disk is full'],
  [
    'ulimit -f 1; "$@" generate > cut.qrml',
    'Cannot write the output: it is larger than the disk allows',
  ],
  ['ulimit -f 1; "$@" export a.qrml --to html -o old.html', 'Cannot write old.html'],
])('on a full disk, `%s` fails with the cause', (line, cause) => {
  const place = placeWith({ 'old.html': 'old' });
  const options = { cwd: place.folder, encoding: 'utf8' };
  const { status, stderr } = spawnSync('sh', ['-c', line, 'sh', process.execPath, QRML], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(place.read('old.html')).toBe('old');
  expect(readdirSync(place.folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('a worker that runs out of memory fails its job alone, and the draft stays', async () => {
  const place = placeWith();
  const host = start(place, ['studio', '--browser', '--no-open'], {
    NODE_OPTIONS: '--max-old-space-size=64',
  });
  const call = await connect(new URL((await once(createInterface(host.stdout), 'line'))[0]));
  const content = `${MODEL} component A { property x = 1; } system Large { component A a[300000]; }`;
  const files = [{ file: place.path('a.qrml'), content, isDirty: true }];
  const id = crypto.randomUUID();
  await call('syncDocument', { id, revision: 1, entry: files[0].file, files });

  const exporting = call('exportSmt', { root: 'Large', pins: [], encoding: 'exact' });
  await expect(exporting).rejects.toThrow('ran out of memory');
  expect((await call('check', { root: 'S', pins: [] })).verdict.kind).toBe('consistent');
  await expect
    .poll(() => place.read(`../home/drafts/${id}.json`), { timeout: 20_000 })
    .toContain('Large');
});
