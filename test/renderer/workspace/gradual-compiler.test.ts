import { expect, test } from 'vitest';
import { compile } from '@core/model/compile';
import { GradualCompiler } from '../../../src-renderer/workspace/gradual-compiler';

test('a file that is parsed in slices, and edited meanwhile, compiles as it does at once', () => {
  const padding = `/* ${'\n} '.repeat(30_000)} */`;
  const parts = Array.from(
    { length: 12 },
    (_, index) => `component C${index} {\n  component C${index + 1} next; ${padding}\n}\n`,
  );
  let text = parts.join('');
  const compiler = new GradualCompiler();
  let slices = 0;
  while (compiler.advance('a', () => text)) text = `const c${slices++} = 1;\n${text}`;

  const sources = { entry: 'a', read: () => text };
  const [gradual, whole] = [compiler.compile(sources), compile(sources)];
  expect(slices).toBeGreaterThan(2);
  expect([gradual.model, gradual.diagnostics]).toEqual([whole.model, whole.diagnostics]);
});
