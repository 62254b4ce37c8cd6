import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, isOnPath } from '../programs.mjs';

/** `libz3` is the part of conda-forge's `z3-solver` that holds the program, without Python. */
const PACKAGES = { z3: 'libz3=5.1' };

const findManager = () => ['micromamba', 'mamba', 'conda'].find(isOnPath);

export const conda = {
  offers: (solver) => solver in PACKAGES && findManager() !== undefined,

  fetch(solver, scratch) {
    const prefix = join(scratch, 'conda', solver);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    capture(findManager(), ['create', '--yes', '--prefix', prefix, ...channel, PACKAGES[solver]]);

    const records = join(prefix, 'conda-meta');
    return readdirSync(records)
      .filter((file) => file.endsWith('.json'))
      .map((file) => JSON.parse(readFileSync(join(records, file), 'utf8')))
      .map(({ name, files, extracted_package_dir: cached }) => ({
        name,
        files: files.map((file) => join(prefix, file)),
        licenses: [
          join(cached, 'info/licenses'),
          ...files.filter((file) => /licenses\/|COPYING/.test(file)).map((f) => join(prefix, f)),
        ],
      }));
  },
};
