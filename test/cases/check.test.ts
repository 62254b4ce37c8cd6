import { beforeAll, describe, test } from 'vitest';
import { runQrml } from '../main/cli/run-qrml';
import { casesOf, expectOutput } from './cases';

const CASES = casesOf('check');
const SET_UPS = ['z3', 'cvc5', 'z3-wasm'].flatMap((solver) =>
  ['summaries', 'whole'].map((engine) => ({ solver, engine })),
);

describe.each(SET_UPS)('$solver with the engine $engine', ({ solver, engine }) => {
  const check = (files, options = []) => {
    const setUp = ['--solver', solver, '--engine', engine, '--json'];
    return JSON.parse(runQrml(['check', ...files, ...options, ...setUp]).stdout);
  };

  // Starting the command takes longer than any case, so those without options share one run.
  let together;
  beforeAll(() => {
    together = check(CASES.flatMap(({ file, options }) => (options.length > 0 ? [] : file)));
  }, 120_000);

  test.each(CASES)('$name', (each) => {
    const { file, options } = each;
    expectOutput(each, options.length > 0 ? check([file], options) : partOf(together, file));
  });
});

function partOf(output, file) {
  const [roots, diagnostics] = [output.roots, output.diagnostics].map((entries) =>
    entries.filter((entry) => entry.file === file),
  );
  const worst = ['inconsistent', 'unknown', 'consistent'].find((verdict) =>
    roots.some((root) => root.verdict === verdict),
  );
  return { verdict: worst ?? 'invalid', roots, diagnostics };
}
