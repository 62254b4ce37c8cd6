import { join } from 'node:path';
import { read, ROOT, step } from './programs.mjs';

/** Runs `npm ci` in a folder of the project, unless its packages are all there. */
export function installPackages(folder = '.') {
  const packagesIn = (file) => JSON.parse(read(join(ROOT, folder, file)) ?? '{}').packages ?? {};
  const installed = packagesIn('node_modules/.package-lock.json');
  const isComplete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isComplete) return;
  // Inside `npm install --global`, that option and the prefix are inherited.
  const place = `--global=false --prefix ${folder}`;
  step(`npm ci ${place} --include=dev --ignore-scripts --no-audit --no-fund --loglevel error`);
}
