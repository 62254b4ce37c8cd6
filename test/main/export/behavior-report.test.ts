import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Layout } from '@core/layout/layout';
import { FORMATS } from '../../../src-main/export/formats';
import { Subject } from '../../../src-main/export/subject';
import { compileText } from '../../core/compile-text';
import { solver } from '../analysis/verify/verify-text';

test('the report draws interactions, and explains a deadlock by its steps and waits', async () => {
  const compilation = compileText(readFileSync('resources/examples/philosophers.qrml', 'utf8'));
  const means = () => ({ solver, signal: new AbortController().signal, seconds: 600 });
  const subjects = [new Subject(compilation, 'Dinner', [], means)];
  const report = await FORMATS.html({ compilation, subjects, layout: Layout.empty });
  expect(report).toMatch(/<text[^>]*>finish<\/text>/);
  expect(report).toContain('guests[4] → hungry, forks[4] → held');
  expect(report).toContain('eat(4) needs forks[0].take, but forks[0] is at held');
});
