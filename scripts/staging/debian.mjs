import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, isOnPath } from '../programs.mjs';

export const debian = {
  offers: () => isOnPath('apt-get') && isOnPath('dpkg-deb'),

  fetch(solver, scratch) {
    const root = join(scratch, 'debian', solver);
    const archives = download(solver, join(scratch, 'apt'));
    mkdirSync(root, { recursive: true });

    // The C library belongs with the system's own loader, so it is never bundled.
    const unpacked = readdirSync(archives)
      .filter((file) => file.endsWith('.deb') && !file.startsWith('libc6_'))
      .map((file) => ({
        name: file.split('_')[0],
        files: capture('dpkg-deb', ['--vextract', join(archives, file), root])
          .split('\n')
          .filter((path) => path !== '' && !path.endsWith('/'))
          .map((path) => join(root, path)),
      }));
    return unpacked.map((each) => ({ ...each, licenses: licensesOf(each.name, root) }));
  },
};

/** With state of its own and nothing counted as installed, apt needs no root and omits nothing. */
function download(solver, state) {
  const lists = join(state, 'lists');
  const archives = join(state, solver);
  const options = [
    `Dir::State::Lists=${lists}`,
    'Dir::State::status=/dev/null',
    `Dir::Cache=${state}`,
    `Dir::Cache::Archives=${archives}`,
    'Debug::NoLocking=true',
  ].flatMap((option) => ['-o', option]);

  mkdirSync(join(archives, 'partial'), { recursive: true });
  if (!existsSync(lists)) {
    mkdirSync(join(lists, 'partial'), { recursive: true });
    capture('apt-get', [...options, 'update']);
  }
  const install = ['install', '--yes', '--download-only', '--no-install-recommends'];
  capture('apt-get', [...options, ...install, solver]);
  return archives;
}

/** A package's copyright file, and the common licences that it cites without quoting. */
function licensesOf(name, root) {
  const copyright = join(root, 'usr/share/doc', name, 'copyright');
  if (!existsSync(copyright)) return [];
  const cited = readFileSync(copyright, 'utf8').match(/\/usr\/share\/common-licenses\/[\w.-]*\w/g);
  return [copyright, ...new Set(cited)];
}
