import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { expectToWork } from '../installed';
import { makePlace } from '../place';

const ROOT = join(import.meta.dirname, '../..');
/** As in a user's shell: without what `npm test` and Vitest have set. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_)|npm_config_(local_)?prefix|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env: ENV, encoding: 'utf8', stdio: 'pipe' });
}

function makeUser() {
  const place = makePlace({ 'my project/package.json': '{}' });
  onTestFinished(place.remove);
  // Only Node is on this PATH, so no solver of the machine can stand in for the built-in one.
  mkdirSync(place.path('bin'));
  symlinkSync(process.execPath, place.path('bin/node'));
  const project = place.path('my project');
  return {
    ...place,
    install: (...args) => run(project, 'npm', 'install', '--prefer-offline', '--no-audit', ...args),
    expectWorking: (qrml) =>
      expectToWork([place.path(qrml)], { path: place.path('bin'), solver: /WebAssembly/ }),
  };
}

test('installed from `npm pack`, the command and the studio work', async () => {
  const user = makeUser();
  const [packed] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--pack-destination', user.folder),
  );
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toContain('out/THIRD-PARTY-LICENSES.txt');
  expect(paths.filter((path) => /^(src-|test|resources\/solvers)/.test(path))).toEqual([]);

  user.install('--global', '--prefix', user.path('global'), user.path(packed.filename));
  await user.expectWorking('global/bin/qrml');
});

test('installed from a git URL, they work too', async () => {
  const user = makeUser();
  // A repository of the files as they are now, whether or not they are committed.
  const repository = user.path('studio.git');
  const author = ['-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
  const git = (...args) => run(ROOT, 'git', '--git-dir', repository, '--work-tree', ROOT, ...args);
  run(user.folder, 'git', 'init', '--bare', repository);
  git('add', '--all');
  git(...author, 'commit', '--no-verify', '--message', 'Test');

  user.install(`git+${pathToFileURL(repository)}`);
  await user.expectWorking('my project/node_modules/.bin/qrml');
});

test('every bundled package has a licence that the manual accounts for', () => {
  const notices = readFileSync(join(ROOT, 'out/THIRD-PARTY-LICENSES.txt'), 'utf8');
  const licences = new Map(
    [...notices.matchAll(/^(\S+) \S+ \((.*)\)\nSource: /gm)].map(([, name, kind]) => [name, kind]),
  );
  // One each from the command, the page, a worker, a style sheet and the run-time dependencies.
  const samples = ['commander', 'cytoscape', 'elkjs', '@fontsource-variable/inter', 'async-mutex'];
  expect([...licences.keys()]).toEqual(expect.arrayContaining(samples));
  expect(licences.has('highs')).toBe(false);

  const manual = readFileSync(join(ROOT, 'docs/licenses.md'), 'utf8');
  expect([...licences].filter(([, kind]) => !manual.includes(kind))).toEqual([]);
});
