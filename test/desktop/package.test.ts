import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { expectToWork } from '../installed';
import { loadPage, startMain } from '../main/electron/stand-in';
import { makePlace } from '../place';

const ROOT = join(import.meta.dirname, '../..');

let place;
let app;

// electron-builder packs the Linux application around a stand-in for Electron's runtime.
beforeAll(() => {
  place = makePlace({ 'runtime/electron': '', 'runtime/resources/default_app.asar': '' });
  const settings = [
    `electronDist=${place.path('runtime')}`,
    `directories.output=${place.path('dist')}`,
  ];
  const args = ['--linux', 'dir', '--x64', ...settings.map((setting) => `--config.${setting}`)];
  execFileSync(process.execPath, ['scripts/package.mjs', ...args], { cwd: ROOT });
  renameSync(place.path('dist/linux-unpacked'), place.path('moved héré'));
  app = place.path('moved héré/resources/app');
});
afterAll(() => place.remove());

test('the package holds what runs and its licences, and nothing else', () => {
  const inside = (folder) => readdirSync(join(app, folder)).sort();
  expect(inside('../..')).toContain('qrml-studio');
  expect(inside('..')).toContain('LICENSES.md');
  expect(inside('.')).toEqual(['node_modules', 'out', 'package.json', 'resources']);
  expect(inside('node_modules')).toEqual(['async-mutex', 'tslib', 'z3-solver']);
  expect(inside('out')).toContain('THIRD-PARTY-LICENSES.txt');
  expect(inside('resources/solvers')).toEqual(['cvc5', 'z3']);
  for (const solver of ['cvc5', 'z3']) {
    const filesIn = (top) =>
      readdirSync(join(top, 'resources/solvers', solver), { recursive: true });
    expect(filesIn(app).sort()).toEqual(filesIn(ROOT).sort());
  }
});

test.each(['z3', 'cvc5', 'z3-wasm'])('moved, with an empty PATH, it solves with %s', (solver) => {
  const model = join(app, 'resources/examples/junction.qrml');
  const args = [join(app, 'out/main/qrml.cjs'), 'check', model, '--quiet', '--solver', solver];
  expect(execFileSync(process.execPath, args, { env: {}, encoding: 'utf8' })).toBe('consistent\n');
});

test('its host serves the page, and checks with the bundled Z3', async () => {
  const qrml = [process.execPath, join(app, 'out/main/qrml.cjs')];
  await expectToWork(qrml, { path: '', solver: /Z3.*bundled/ });
});

test('its main script opens the file that an association names', async () => {
  vi.stubEnv('QRML_STUDIO_HOME', place.home);
  place.write('my rig.fit', 'system S {}');
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  const { windows } = await startMain([place.path('my rig.fit')], { packaged: join(app, main) });
  const [window] = windows;
  expect(window.options.webPreferences.preload.startsWith(app)).toBe(true);
  expect(existsSync(window.options.icon)).toBe(true);
  expect((await loadPage(window).call('start')).file).toBe(place.path('my rig.fit'));
  window.emit('closed');
});
