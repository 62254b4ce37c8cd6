import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { capture } from '../programs.mjs';

const IS_MAC = process.platform === 'darwin';
const IS_WINDOWS = process.platform === 'win32';
const LIBRARY_PATH = IS_MAC ? 'DYLD_LIBRARY_PATH' : 'LD_LIBRARY_PATH';

/**
 * Fills a folder that runs wherever it is moved, from unpacked packages of the form
 * `{ name, files, licenses }`, and returns the solver's version.
 */
export function bundle(solver, packages, folder) {
  const take = (ending, target) => {
    for (const { name, files, licenses } of packages) {
      const file = files.find((path) => path.replaceAll(sep, '/').endsWith(ending));
      if (!file) continue;
      copy(file, join(folder, target));
      for (const license of licenses.filter(existsSync)) {
        copy(license, join(folder, 'licenses', name, basename(license)));
      }
      return true;
    }
    return false;
  };

  const program = (IS_WINDOWS ? takeForWindows : takeForUnix)(solver, take, folder, packages);
  const [version] = capture(program, ['--version'], { env: {} }).match(/\d+(\.\d+)+/);
  writeFileSync(join(folder, 'VERSION'), `${version}\n`);
  return version;
}

/** Windows finds a program's libraries beside it. The solver's own API is not among them. */
function takeForWindows(solver, take, folder, packages) {
  if (!take(`/bin/${solver}.exe`, `${solver}.exe`)) throw new Error('its package has no program');
  const names = packages.flatMap(({ files }) => files.map((file) => basename(file)));
  for (const name of names.filter((name) => name.endsWith('.dll'))) {
    if (!name.toLowerCase().includes(solver)) take(`/bin/${name}`, name);
  }
  return join(folder, `${solver}.exe`);
}

function takeForUnix(solver, take, folder) {
  if (!take(`/bin/${solver}`, `bin/${solver}`)) throw new Error('its package has no program');
  const libraries = new Set(librariesOf(join(folder, 'bin', solver)));
  for (const library of libraries) {
    // A library that no package holds is the system's own.
    if (!take(`/${library}`, `lib/${library}`)) continue;
    for (const further of librariesOf(join(folder, 'lib', library))) libraries.add(further);
  }

  writeFileSync(join(folder, solver), launcher(solver), { mode: 0o755 });
  return join(folder, solver);
}

function copy(from, to) {
  cpSync(from, to, { recursive: true, dereference: true });
}

function librariesOf(file) {
  // `ldd` fails on a static program, which needs none.
  const [lister, ...options] = IS_MAC ? ['otool', '-L'] : ['ldd'];
  const { stdout: listing, error } = spawnSync(lister, [...options, file], { encoding: 'utf8' });
  if (error) throw error;
  return [...listing.matchAll(/^\t(\S+)/gm)].map(([, library]) => basename(library));
}

/** Uses only what is built into the shell, so that it needs no PATH. */
function launcher(solver) {
  return `#!/bin/sh
here=\${0%/*}
${LIBRARY_PATH}="$here/lib" exec "$here/bin/${solver}" "$@"
`;
}
