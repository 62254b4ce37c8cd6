import { afterAll, expect } from 'vitest';
import { Layout } from '@core/layout/layout';
import { defaultRoots } from '@core/model/model';
import { Subject } from '../../../src-main/export/subject';
import { openSolver } from '../../../src-main/smt/open-solver';
import { compileText } from '../../core/compile-text';

const solver = openSolver();
afterAll(() => solver.close());

/** Breaks out of any markup, comment or symbol that it is written into unescaped. */
export const HOSTILE = '</text></style><script>x()</script>&amp; ]]> -->|) \u000b\u0085 \\" */ é😀';

export function requestFor(source, { root = undefined, pins = [], set = {}, ...options } = {}) {
  const compilation = source.model ? source : compileText(source, undefined, set);
  expect(compilation.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const roots = root ? [root] : defaultRoots(compilation.model).map(({ name }) => name);
  const means = { solver, signal: AbortSignal.timeout(100_000), seconds: 100 };
  return {
    compilation,
    subjects: roots.map((name) => new Subject(compilation, name, pins, () => means)),
    layout: Layout.empty,
    overridden: Object.keys(set),
    ...options,
  };
}

/** Each root's verdict, by its name. */
export async function verdictsOf({ subjects }) {
  const verdicts = {};
  for (const subject of subjects) verdicts[subject.root] = (await subject.verdict()).kind;
  return verdicts;
}
