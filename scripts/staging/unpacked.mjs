import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const LICENCE = /^(licen[cs]e|copying)/i;

/** The makers' own releases, unpacked side by side into folders such as `z3-5.1.0-x64-win`. */
export function unpacked(folder) {
  const releaseOf = (solver) =>
    readdirSync(folder).find(
      (name) => name.startsWith(solver) && existsSync(join(folder, name, 'bin')),
    );

  return {
    offers: (solver) => existsSync(folder) && releaseOf(solver) !== undefined,

    fetch(solver) {
      const release = join(folder, releaseOf(solver));
      const inside = (names) => names.map((name) => join(release, name));
      const licenses = inside(readdirSync(release).filter((name) => LICENCE.test(name)));
      if (licenses.length === 0) throw new Error('its release has no licence');
      return [{ name: solver, files: inside(readdirSync(release, { recursive: true })), licenses }];
    },
  };
}
