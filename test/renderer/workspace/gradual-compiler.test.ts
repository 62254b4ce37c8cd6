import { expect, test } from 'vitest';
import { compile } from '@core/model/compile';
import { GradualCompiler } from '../../../src-renderer/workspace/gradual-compiler';

test('a file that is parsed in slices, and edited meanwhile, compiles as it does at once', () => {
  const parts = Array.from(
    { length: 300 },
    (_, index) => `component C${index} { component C${index + 1} next; quality q = 1 + next.q; }\n`,
  );
  let text = parts.join('');
  const compiler = new GradualCompiler();
  for (let slice = 0; slice < 5; slice++) {
    expect(compiler.parseAhead('a', text, 0)).toBe(false);
    text = `const c${slice} = 1;\n${text}`;
  }

  const sources = { entry: 'a', read: () => text };
  const [gradual, whole] = [compiler.compile(sources), compile(sources)];
  expect([gradual.model, gradual.diagnostics]).toEqual([whole.model, whole.diagnostics]);
});
