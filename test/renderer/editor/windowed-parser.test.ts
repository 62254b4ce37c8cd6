import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { declarationStart } from '../../../src-renderer/editor/windowed-parser';

test('a declaration is found by its opening line, which no instance resembles', () => {
  const text =
    'const a = 1;\n\ncomponent A {\ncomponent B b;\n}\n  closed system S{\ncomponent A\n}';
  const starts = [0, text.indexOf('component A {'), text.indexOf('  closed')];
  for (let position = -1; position <= text.length + 1; position++) {
    const expected = starts.findLast((start) => start <= position) ?? 0;
    expect(declarationStart(Text.of(text.split('\n')), position)).toBe(expected);
  }
});
