// Makes this platform's desktop packages in dist/. Arguments go to electron-builder.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './install-packages.mjs';
import { ROOT } from './programs.mjs';

const missing = ['z3', 'cvc5'].filter((name) => !existsSync(join(ROOT, 'resources/solvers', name)));
if (missing.length > 0) {
  console.error(
    `A package holds Z3 and cvc5. Stage ${missing.join(' and ')} first: see docs/packaging.md.`,
  );
  process.exit(2);
}

installPackages('packaging');
const builder = join(ROOT, 'packaging/node_modules/electron-builder/cli.js');
const options = ['--config', 'packaging/electron-builder.yml', '--publish', 'never'];
const { status } = spawnSync(process.execPath, [builder, ...options, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
