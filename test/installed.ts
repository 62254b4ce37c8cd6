import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { connect } from './host-socket';
import { makePlace } from './place';

const MODEL = `
  component Cam { property fps; configuration eco { fps = 15 } configuration full { fps = 60 } }
  system Rig { component Cam cam; cam.fps > 20 }`;

/** Loaded into the product and its threads: it notes and refuses every way out. */
const NO_NETWORK = `
  import { appendFileSync } from 'node:fs';
  import { Socket } from 'node:net';
  Socket.prototype.connect = (...target) => {
    appendFileSync(process.env.CONNECTIONS, JSON.stringify(target));
    throw new Error('There is no network.');
  };`;

/** Uses a copy of the product outside the checkout; `qrml` is the words that start it. */
export async function expectToWork([program, ...words], { path, solver }) {
  const place = makePlace({ 'rig.qrml': MODEL, 'no-network.mjs': NO_NETWORK, connections: '' });
  onTestFinished(place.remove);
  const env = {
    PATH: path,
    QRML_STUDIO_HOME: place.home,
    NODE_OPTIONS: `--import ${pathToFileURL(place.path('no-network.mjs'))}`,
    CONNECTIONS: place.path('connections'),
  };
  const options = { cwd: place.folder, env, encoding: 'utf8' };

  const checked = spawnSync(program, [...words, 'check', 'rig.qrml', '--json'], options);
  expect(JSON.parse(checked.stdout).roots[0].configurations.cam, checked.stderr).toBe('full');

  // With no Electron beside it, the studio turns to the browser.
  const studio = spawn(program, [...words, 'studio', 'rig.qrml', '--no-open'], options);
  onTestFinished(() => void studio.kill());
  const [address] = await once(createInterface(studio.stdout), 'line');
  const page = await (await fetch(address)).text();
  const files = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, file]) => file);
  expect(files.join()).toMatch(/\.js/);
  for (const file of files) expect((await fetch(new URL(file, address))).status).toBe(200);

  const call = await connect(new URL(address));
  expect((await call('listPlaces', {})).examples).not.toEqual([]);
  const { file } = await call('start', {});
  const document = { revision: 1, entry: file, files: [{ file, content: MODEL, isDirty: false }] };
  await call('syncDocument', { id: crypto.randomUUID(), ...document });
  expect(await call('check', { root: 'Rig', pins: [] })).toMatchObject({
    verdict: { kind: 'consistent' },
    solver: expect.stringMatching(solver),
  });
  expect(readFileSync(env.CONNECTIONS, 'utf8')).toBe('');
}
