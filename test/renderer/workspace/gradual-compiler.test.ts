import { expect, test } from 'vitest';
import { compile } from '@core/model/compile';
import { GradualCompiler } from '../../../src-renderer/workspace/gradual-compiler';

test('a file that is edited between slices compiles as its last text does at once', () => {
  const parts = Array.from(
    { length: 300 },
    (_, index) => `component C${index} { component C${index + 1} next; quality q = 1 + next.q; }\n`,
  );
  let text = parts.join('');
  const sources = { entry: 'a', read: () => text };
  const compiler = new GradualCompiler();
  let gradual;
  // The edits fall into the parsing, and into each phase of the checking.
  for (let slice = 0; slice <= 1100; slice++) {
    expect(compiler.compile(sources, 0)).toBeUndefined();
    if (slice % 100 !== 0) continue;
    text = `const c${slice} = 1;\n${text}`;
    compiler.outdate();
  }
  while (!gradual) gradual = compiler.compile(sources, 0);

  const whole = compile(sources);
  expect([gradual.model, gradual.diagnostics]).toEqual([whole.model, whole.diagnostics]);
});
