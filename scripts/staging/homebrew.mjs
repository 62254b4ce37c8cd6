import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { capture, isOnPath } from '../programs.mjs';

export const homebrew = {
  offers: (solver) => solver === 'z3' && isOnPath('brew'),

  fetch(solver) {
    capture('brew', ['install', '--formula', solver]);
    const prefix = capture('brew', ['--prefix', solver]).trim();
    const files = readdirSync(prefix, { recursive: true }).map((file) => join(prefix, file));
    return [
      { name: solver, files, licenses: files.filter((file) => /\/LICENSE[^/]*$/.test(file)) },
    ];
  },
};
