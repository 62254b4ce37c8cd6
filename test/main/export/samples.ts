import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel } from '../../../src-main/cli/load-model';

const ROOT = join(import.meta.dirname, '../../..');

/** Every valid case and example, compiled, by its file's name. */
export const SAMPLES = ['test/cases/check', 'resources/examples']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => [name, join(ROOT, folder, name)]),
  )
  .filter(([name]) => name.endsWith('.qrml'))
  .map(([name, path]) => [name, loadModel(path, {}).compilation])
  .filter(([, { isValid }]) => isValid);
