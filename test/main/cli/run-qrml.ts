import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const QRML = join(import.meta.dirname, '../../../out/main/qrml.cjs');

/** Runs the built command. `env` is added to this process's environment. */
export function runQrml(args, { env = {}, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [QRML, ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, ...env },
    ...options,
  });
  return { status, stdout, stderr };
}
