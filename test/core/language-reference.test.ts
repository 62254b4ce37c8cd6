import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_FILE_MEGABYTES } from '@core/contract/file-id';
import { formatEdits } from '@core/format/format';
import { LIMITS } from '@core/limits';
import { compileText, ENTRY } from './compile-text';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const page = read('docs/language.md');
const examples = [...page.matchAll(/```qrml\n([^`]*)```/g)].map(([, text]) => text);

function rowsUnder(heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(heading));
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
}

test('every example is valid and formatted', () => {
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const { diagnostics, files } = compileText(example);
    expect(diagnostics, example).toEqual([]);
    expect(formatEdits(files.get(ENTRY)), example).toEqual([]);
  }
});

test('every error code is listed, and its example has that error', () => {
  const rows = rowsUnder('Errors');
  const codes = read('src-core/syntax/problem.ts').match(/(?<=\| ')[a-z-]+/g);
  expect([...rows, ...rowsUnder('Warnings')].map(([code]) => code).sort()).toEqual(codes.sort());
  for (const [code, , example] of rows.filter(([, , example]) => example)) {
    expect(
      compileText(example).diagnostics.map((one) => one.code),
      example,
    ).toEqual([code]);
  }
});

test('every limit is listed', () => {
  const limits = [MAX_FILE_MEGABYTES, ...Object.values(LIMITS)];
  expect(
    rowsUnder('Limits')
      .map(([, most]) => most)
      .sort(),
  ).toEqual(limits.map((most) => most.toLocaleString('en')).sort());
});
