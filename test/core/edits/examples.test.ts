import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { defaultRoots } from '@core/model/model';
import { decide } from '../../../src-main/analysis/consistency/decide';
import { openSolver } from '../../../src-main/smt/open-solver';
import { validModel } from '../compile-text';
import { edited } from './edit-text';

const FOLDER = new URL('../../../resources/examples/', import.meta.url);
const EXAMPLES = readdirSync(FOLDER).filter((name) => name.endsWith('.qrml'));
const solver = openSolver({ solver: 'z3' });
afterAll(() => solver.close());

async function verdictOf(text: string, root: string) {
  const signal = AbortSignal.timeout(20_000);
  const { kind, openNeeds } = await decide(validModel(text), root, { solver, signal });
  return [kind, openNeeds];
}

test.each(EXAMPLES)('grouping neighbours in %s keeps the verdict', async (name) => {
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  const [root] = defaultRoots(validModel(text));
  const parts = root.shared.declarations.filter(({ component }) => component);
  const verdict = await verdictOf(text, root.name);
  for (const at of parts.keys()) {
    const instances = parts.slice(at, at + 2).map(({ member }) => member.name);
    const grouped = edited(text, { kind: 'group', component: root.name, instances });
    expect(await verdictOf(grouped, root.name), grouped).toEqual(verdict);
  }
});
