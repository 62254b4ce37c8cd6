// npm runs this before it packs the project, also for an install from a git URL or a folder.
import { resolve } from 'node:path';
import { build } from './build.mjs';
import { installPackages } from './install-packages.mjs';
import { ROOT } from './programs.mjs';

// It runs after an install in the project's own folder too, which should stay quick.
const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: folder = '.' } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && !isGlobal && resolve(folder) === ROOT;
if (!isOwnInstall) {
  installPackages();
  build();
}
