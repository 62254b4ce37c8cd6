import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { capture } from '../programs.mjs';

const IS_MAC = process.platform === 'darwin';
const LIBRARY_PATH = IS_MAC ? 'DYLD_LIBRARY_PATH' : 'LD_LIBRARY_PATH';

/**
 * Fills a folder that runs wherever it is moved, from unpacked packages of the form
 * `{ name, files, licenses }`, and returns the solver's version.
 */
export function bundle(solver, packages, folder) {
  const take = (ending, target) => {
    for (const { name, files, licenses } of packages) {
      const file = files.find((path) => path.endsWith(ending));
      if (!file) continue;
      copy(file, join(folder, target));
      for (const license of licenses.filter(existsSync)) {
        copy(license, join(folder, 'licenses', name, basename(license)));
      }
      return true;
    }
    return false;
  };

  if (!take(`/bin/${solver}`, `bin/${solver}`)) throw new Error('its package has no program');
  const libraries = new Set(librariesOf(join(folder, 'bin', solver)));
  for (const library of libraries) {
    // A library that no package holds is the system's own.
    if (!take(`/${library}`, `lib/${library}`)) continue;
    for (const further of librariesOf(join(folder, 'lib', library))) libraries.add(further);
  }

  writeFileSync(join(folder, solver), launcher(solver), { mode: 0o755 });
  const [version] = capture(join(folder, solver), ['--version'], { env: {} }).match(/\d+(\.\d+)+/);
  writeFileSync(join(folder, 'VERSION'), `${version}\n`);
  return version;
}

function copy(from, to) {
  cpSync(from, to, { recursive: true, dereference: true });
}

function librariesOf(file) {
  const listing = IS_MAC ? capture('otool', ['-L', file]) : capture('ldd', [file]);
  return [...listing.matchAll(/^\t(\S+)/gm)].map(([, library]) => basename(library));
}

/** Uses only what is built into the shell, so that it needs no PATH. */
function launcher(solver) {
  return `#!/bin/sh
here=\${0%/*}
${LIBRARY_PATH}="$here/lib" exec "$here/bin/${solver}" "$@"
`;
}
