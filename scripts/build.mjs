import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { read, ROOT, step, write } from './programs.mjs';

const INPUTS = /^(src-|package.*json$|tsconfig|.*vite.*\.ts$)/;
const STAMP = join(ROOT, 'out/main/.inputs');

/** Builds, unless nothing has changed since the last time. */
export function build() {
  const hash = createHash('sha256');
  const inputs = readdirSync(ROOT).filter((name) => INPUTS.test(name));
  for (const file of inputs.flatMap((name) => filesAt(join(ROOT, name)))) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  if (read(STAMP) === digest) return;
  // Standard output belongs to `npm pack`.
  console.error('Building…');
  step('npm run --silent --global=false build -- --logLevel warn');
  write(STAMP, digest);
}

function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}
