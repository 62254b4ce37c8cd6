import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

const STAGED = join(import.meta.dirname, '../../../resources/solvers');
const moved = mkdtempSync(join(tmpdir(), 'qrml moved '));
afterAll(() => rmSync(moved, { recursive: true }));

describe.each([
  ['z3', '-in'],
  ['cvc5', '--lang=smt2'],
  ['cvc4', '--lang=smt2'],
])('staged %s', (name, option) => {
  test('runs from another folder with an empty PATH', () => {
    cpSync(join(STAGED, name), join(moved, name), { recursive: true });
    const { stdout } = spawnSync(join(moved, name, name), [option], {
      input: '(set-logic QF_UF) (assert false) (check-sat)',
      env: { PATH: '' },
      encoding: 'utf8',
    });
    expect(stdout).toBe('unsat\n');
  });

  test('carries its own licence and those of its libraries', () => {
    const licenses = join(STAGED, name, 'licenses');
    const packages = readdirSync(licenses);
    expect(packages.some((each) => each.includes(name))).toBe(true);
    for (const each of packages) expect(readdirSync(join(licenses, each))).not.toEqual([]);
  });
});

test('an unpacked release is staged with its licence, and not without one', () => {
  const [release, into] = [join(moved, 'releases/z3-9.9-x64'), join(moved, 'staged')];
  mkdirSync(join(release, 'bin'), { recursive: true });
  writeFileSync(join(release, 'bin/z3'), '#!/bin/sh\necho Z3 version 9.9\n', { mode: 0o755 });
  const script = join(STAGED, '../../scripts/stage-solvers.mjs');
  const args = [script, 'z3', '--unpacked', join(release, '..'), '--into', into];
  const stage = () => spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stage()).toMatchObject({ status: 1, stderr: expect.stringContaining('no licence') });

  writeFileSync(join(release, 'LICENSE.txt'), 'Terms');
  expect(stage().stdout).toContain('Staged z3 9.9.');
  expect(readdirSync(join(into, 'z3/licenses/z3'))).toEqual(['LICENSE.txt']);
});
