import { expect, test } from 'vitest';
import { applyEdits } from '@core/text/apply-edits';
import { warningsOf } from '@core/warnings/warnings';
import { sampleOf } from '../../oracle/sample';
import { seedsOf } from '../../oracle/seeds';
import { compileText } from '../compile-text';

test('the fix of a warning changes the text, and leaves it valid', () => {
  const codes = new Set();
  const faults = [];
  for (const seed of seedsOf(30)) {
    const { text } = sampleOf(seed, { instances: 5 });
    const compilation = compileText(text);
    for (const { code, fix, from } of warningsOf(compilation)) {
      codes.add(code);
      const fixed = applyEdits(text, fix?.changes ?? []);
      const [error] = compileText(fixed, compilation).diagnostics;
      const line = text.slice(text.lastIndexOf('\n', from) + 1, text.indexOf('\n', from));
      if (error || fixed === text) faults.push(`${seed} ${fix?.title}: ${error?.message} ${line}`);
    }
  }
  expect(faults).toEqual([]);
  expect([...codes]).toEqual(expect.arrayContaining(['undetermined', 'forces-configuration']));
});
