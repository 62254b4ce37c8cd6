import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { scratchFile, table, timeCheck } from './measure';
import { cellsOf, PARAMETER_NAMES } from './paper-grid';

const MODELS = [
  { components: 16, configs: 8, depth: 8, properties: 2, seed: 15 },
  { components: 32, configs: 32, depth: 8, properties: 4, seed: 12 },
  { components: 64, configs: 128, depth: 8, properties: 8, seed: 13 },
];

/** The instances from the top down to a leaf, through `first` and then always through `s0`. */
function descent(text, first) {
  const typeOf = (owner, name) =>
    new RegExp(`component (\\w+) ${name};`).exec(
      text.split(`\n${owner} {`)[1].split('\n}')[0],
    )?.[1];
  const steps = [{ path: 'top', type: typeOf('system S', 'top') }];
  for (let name = first; ; name = 's0') {
    const { path, type } = steps.at(-1);
    const child = typeOf(`component ${type}`, name);
    if (!child) return steps;
    steps.push({ path: `${path}.${name}`, type: child });
  }
}

const add = (text, owner, statement) => text.replace(`\n${owner} {`, `$& ${statement};`);

const FAULTS = {
  none: (text) => text,
  leaf: (text) => add(text, `component ${descent(text, 's0').at(-1).type}`, 'p0 > p1; p1 > p0'),
  middle(text) {
    const [parent, child] = descent(text, 's0').slice(3);
    const strict = add(text, `component ${child.type}`, 'p0 > p1');
    return add(strict, `component ${parent.type}`, 's0.p1 > s0.p0');
  },
  distant(text) {
    const [left, right] = ['s0', 's1'].map((first) => descent(text, first).at(-1));
    const strict = add(
      add(text, `component ${left.type}`, 'p0 > 0'),
      `component ${right.type}`,
      'p1 < 0',
    );
    return add(strict, 'system S', `${left.path}.p0 = ${right.path}.p1`);
  },
};

test('a fault in a leaf, in the middle and between distant branches', async () => {
  const row = table(...PARAMETER_NAMES, 'fault', 'verdict (s)', 'with solution or conflict (s)');
  for (const parameters of MODELS) {
    for (const [fault, plant] of Object.entries(FAULTS)) {
      const file = scratchFile('model.qrml', plant(generateModel(parameters)));
      const runs = [await timeCheck(file, '--quiet'), await timeCheck(file)];
      row(...cellsOf(parameters), fault, ...runs.map(({ seconds }) => seconds.toFixed(2)));
      expect.soft(runs[0].verdict).toBe(fault === 'none' ? 'consistent' : 'inconsistent');
    }
  }
});
