import { afterAll, expect, test } from 'vitest';
import { Instance } from '@core/solution/instance';
import { recheck } from '@core/solution/recheck';
import { tableFront } from '../../../../src-main/analysis/tables/table-front';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';
import { count } from '../../../oracle/description';
import { Dice } from '../../../oracle/dice';
import { seedsOf } from '../../../oracle/seeds';
import { bySummaries, decideWith, WHOLE } from '../consistency/strategies';
import { randomDesign } from './random-design';

const solver = openSolver();
afterAll(() => solver.close());

const NEVER = new AbortController().signal;
const WITH_LEEWAY = bySummaries({ smallStub: 0, nearStub: 0, tablesAfter: Infinity });

const verdictOf = async (text, strategy) =>
  (await decideWith(solver, validModel(text), 'S', strategy)).kind;

function frontOf(text) {
  const model = validModel(text);
  return tableFront(model, 'S', model.components.get('S').shared.objectives, NEVER).then((front) =>
    front?.map((witness) => {
      expect(recheck(new Instance(model, witness)).kind, text).toBe('sound');
      return ['x', 'y'].map((key) => `(${witness.values.get(key).toFraction()})`);
    }),
  );
}

test('no design beats a front from the tables, and demands at its edge get the right verdict', async () => {
  const counts = { passed: 0, empty: 0, single: 0, several: 0 };
  for (const seed of seedsOf(80)) {
    const { text } = randomDesign(seed);
    const front = await frontOf(text('minimize x; maximize y'));
    counts[front ? (['empty', 'single'][front.length] ?? 'several') : 'passed']++;
    if (!front) continue;

    const beyond = text(`all [${front.map(([x, y]) => `x < ${x} || y > ${y}`)}]`);
    expect(await verdictOf(beyond, WHOLE), `seed ${seed}\n${beyond}`).toBe('inconsistent');
    for (const [x, y] of front.slice(-1)) {
      for (const [demand, verdict] of [
        [`x <= ${x}; y >= ${y}`, 'consistent'],
        [`x <= ${x}; y > ${y}`, 'inconsistent'],
      ]) {
        const tight = text(demand);
        const found = await frontOf(tight);
        if (found)
          expect(found.length > 0, `seed ${seed}\n${tight}`).toBe(verdict === 'consistent');
        expect(await verdictOf(tight, WITH_LEEWAY), `seed ${seed}\n${tight}`).toBe(verdict);
      }
    }
  }
  expect(Math.min(counts.empty, counts.single, counts.several)).toBeGreaterThan(counts.passed / 10);
});

test('the best score under several caps is that of trying every design', async () => {
  for (const seed of seedsOf(60)) {
    const dice = new Dice(seed);
    const caps = count(dice.between(1, 3)).map(() => dice.between(40, 130));
    const parts = count(7).map(() =>
      count(3).map(() => count(caps.length + 1).map(() => dice.between(-5, 35))),
    );
    const designs = parts.reduce(
      (totals, modes) =>
        totals.flatMap((total) =>
          modes.map((mode) => mode.map((amount, at) => amount + total[at])),
        ),
      [parts[0][0].map(() => 0)],
    );
    const scores = designs
      .filter(([, ...uses]) => uses.every((use, at) => use <= caps[at]))
      .map(([score]) => score);

    const qualities = parts[0][0].map((_, at) => `q${at}`);
    const modeText = (mode, index) =>
      `configuration m${index} { ${mode.map((amount, at) => `quality q${at} = ${amount};`).join(' ')} }`;
    const [score, ...uses] = qualities.map(
      (name) => `sum(${parts.map((_, at) => `p${at}.${name}`)})`,
    );
    const text = (demand) => `
      ${parts.map((modes, at) => `component P${at} { ${modes.map(modeText).join(' ')} }`).join('\n')}
      system S {
        ${parts.map((_, at) => `component P${at} p${at};`).join(' ')}
        ${uses.map((use, at) => `${use} / 10 <= ${caps[at] / 10};`).join(' ')}
        quality x = ${score}; quality y = 0; ${demand}
      }`;
    const best = Math.max(...scores);
    const optimum = scores.length > 0 ? [[`(${best})`, '(0)']] : [];
    expect(await frontOf(text('maximize x')), `seed ${seed}`).toEqual(optimum);
    if (scores.length === 0) continue;
    expect(await frontOf(text(`x >= ${best}`)), `seed ${seed}`).toEqual(optimum);
    expect(await frontOf(text(`x > ${best}`)), `seed ${seed}`).toEqual([]);
  }
});
