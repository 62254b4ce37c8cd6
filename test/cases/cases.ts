import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { normalizeText } from '@core/text/line-endings';
import { runQrml } from '../main/cli/run-qrml';
import { EXPECTATIONS } from './expectations';

const EXITS = { consistent: 0, holds: 0, inconsistent: 1, fails: 1, invalid: 2, unknown: 3 };

/**
 * The models in one of the folders here. Each says how to run it (`// run VERB OPTIONS`, by default
 * `check`) and what must come out (`// expect …`, see expectations.ts); `// <-` marks a line.
 */
export function casesOf(kind: string) {
  const folder = join(import.meta.dirname, kind);
  const names = readdirSync(folder).filter((name) => name.endsWith('.qrml'));
  return names.map((name) => {
    const file = join(folder, name);
    const lines = normalizeText(readFileSync(file, 'utf8')).split('\n');
    const directives = (word) =>
      lines
        .filter((line) => line.startsWith(`// ${word} `))
        .map((line) => line.trim().split(/\s+/).slice(2));
    const [[verb, ...options] = ['check']] = directives('run');
    const marked = lines.flatMap((line, index) => (line.includes('// <-') ? index + 1 : []));
    return { name, file, verb, options, marked, expectations: directives('expect') };
  });
}

/** One test for each case of a folder, through the built command. */
export function testCases(kind: string, moreOptions: string[] = []) {
  test.each(casesOf(kind))('$name', (each) => {
    const { verb, file, options } = each;
    const { status, stdout } = runQrml([verb, file, ...options, ...moreOptions, '--json']);
    const output = JSON.parse(stdout);
    expectOutput(each, output);
    expect(status).toBe(EXITS[output.verdict]);
  });
}

/** `output` is what `--json` prints. */
export function expectOutput({ expectations, marked }, output) {
  expect(expectations).not.toEqual([]);
  for (const [word, ...rest] of expectations) {
    EXPECTATIONS[word]({ ...output, root: output.roots?.[0], marked }, ...rest);
  }
}
