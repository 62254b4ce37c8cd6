import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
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
