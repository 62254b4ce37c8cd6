import { expect, test } from 'vitest';
import { runQrml } from './run-qrml';

const NOTHING_INSTALLED = { PATH: '', QRML_SOLVERS: import.meta.dirname };

function listed(env) {
  const { solvers } = JSON.parse(runQrml(['solvers', '--json'], { env }).stdout);
  return Object.fromEntries(solvers.map((solver) => [solver.name, solver]));
}

test('shows each solver with its version and place', () => {
  const { status, stdout } = runQrml(['solvers'], { env: { PATH: '' } });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^z3 \(default\) +Z3 [\d.]+ +bundled: /m);
  expect(stdout).toMatch(/^z3-wasm +WebAssembly Z3 [\d.]+ +built in$/m);
  expect(stdout).toMatch(/^smtinterpol .* not found/m);
});

test('with no native solver, the WebAssembly one is the default', () => {
  const solvers = listed(NOTHING_INSTALLED);
  expect(solvers['z3-wasm']).toMatchObject({ isDefault: true, isAvailable: true });
  expect(solvers.z3).toMatchObject({ isDefault: false, isAvailable: false });
});

test('a setting that names no working solver is reported, and not passed over', () => {
  const solvers = listed({ QRML_Z3: 'no-such-z3', QRML_CVC5: process.execPath });
  expect(solvers.z3.problem).toBe("QRML_Z3 names 'no-such-z3', which is not a program");
  expect(solvers.cvc5).toMatchObject({ isAvailable: false, path: process.execPath });
  expect(Object.values(solvers).filter((solver) => solver.isDefault)).toEqual([]);
});
