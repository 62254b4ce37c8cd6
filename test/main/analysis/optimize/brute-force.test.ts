import Fraction from 'fraction.js';
import { afterAll, expect, test } from 'vitest';
import { withPins } from '@core/model/pins';
import { readObjective } from '@core/trade-offs/objectives';
import { frontBySolver } from '../../../../src-main/analysis/optimize/front-by-solver';
import { optimize } from '../../../../src-main/analysis/optimize/optimize';
import { tabulate } from '../../../../src-main/analysis/optimize/tabulate';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { compileText } from '../../../core/compile-text';
import { count } from '../../../oracle/description';
import { Dice } from '../../../oracle/dice';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { faultsOf, solutionsOf, TooHard } from '../../../oracle/solutions';
import { listed } from '../consistency/strategies';

const solvers = ['z3', 'cvc5', 'cvc4'].map((solver) => openSolver({ solver }));
afterAll(() => solvers.forEach((solver) => solver.close()));

const keyOf = (vector) => vector.map((value) => value.toFraction()).join(' ');
const keysOf = (designs) => designs.map(({ vector }) => keyOf(vector)).sort();
const directions = (dice, texts) =>
  texts.map((text) => ({ goal: dice.pick(['minimize', 'maximize']), text }));

/** The distinct vectors that no other dominates. */
function paretoKeys(vectors, goals) {
  const distinct = [...new Map(vectors.map((vector) => [keyOf(vector), vector])).values()];
  const isAsGood = (a, b) =>
    goals.every(({ goal }, at) => (goal === 'minimize' ? a[at].lte(b[at]) : a[at].gte(b[at])));
  const optimal = distinct.filter((a) => !distinct.some((b) => b !== a && isAsGood(b, a)));
  return optimal.map(keyOf).sort();
}

function questionOf(seed, { text, pins = [] }, goals) {
  const compilation = compileText(text);
  return {
    problem: [
      withPins(compilation.model, 'S0', pins),
      'S0',
      goals.map((goal) => readObjective(compilation, 'S0', goal)),
    ],
    options: { solver: solvers[seed % solvers.length], signal: AbortSignal.timeout(60_000) },
    about: `seed ${seed}: ${JSON.stringify(goals)}\n${text}`,
  };
}

/** Few distinct numbers, so that many designs tie. */
function partsOf(dice) {
  const parts = count(dice.between(2, 4)).map(() =>
    count(dice.between(2, 3)).map(() => count(3).map(() => dice.between(1, 4))),
  );
  const cap = dice.between(2 * parts.length, 4 * parts.length);
  const modeText = ([a, b, c], at) => `configuration m${at} { a = ${a}; b = ${b / 2}; c = ${c}; }`;
  const all = (name) => parts.map((_, at) => `p${at}.${name}`);
  const text = `${parts
    .map(
      (modes, at) =>
        `component P${at} { quality a; quality b : real; quality c; ${modes.map(modeText).join(' ')} }`,
    )
    .join('\n')}
    system S0 {
      ${parts.map((_, at) => `component P${at} p${at};`).join(' ')}
      quality a = sum(${all('a')}); quality b = sum(${all('b')}); quality c = max(${all('c')});
      a <= ${cap};
    }`;
  const totals = parts.reduce(
    (sofar, modes) =>
      sofar.flatMap(([a, b, c]) => modes.map(([x, y, z]) => [a + x, b + y, Math.max(c, z)])),
    [[0, 0, 0]],
  );
  const designs = totals
    .filter(([a]) => a <= cap)
    .map(([a, b, c]) => ({
      a: new Fraction(a),
      b: new Fraction(b, 2),
      c: new Fraction(c),
      'a - 2 * b': new Fraction(a - b),
      'a / b': new Fraction(2 * a, b),
    }));
  return { text, designs };
}

test('tables and the solver find the fronts of parts with modes, ties and quotients included', async () => {
  for (const seed of seedsOf(15)) {
    const dice = new Dice(seed);
    const sample = partsOf(dice);
    const texts = dice.shuffle(['a', 'b', 'c', 'a - 2 * b', 'a / b']);
    const goals = directions(dice, texts.slice(0, dice.between(1, 3)));
    const vectors = sample.designs.map((design) => goals.map(({ text }) => design[text]));
    const expected = paretoKeys(vectors, goals);

    const { problem, options, about } = questionOf(seed, sample, goals);
    expect(keysOf(await tabulate(...problem, options.signal)), about).toEqual(expected);
    const { designs, status } = await frontBySolver(...problem, options);
    expect(status, about).toMatchObject({ isEndless: false, isConsistent: vectors.length > 0 });
    expect(keysOf(designs), about).toEqual(expected);
  }
});

function allSolutions(sample) {
  try {
    return [...solutionsOf(sample, { tries: 3000 })];
  } catch (error) {
    if (error instanceof TooHard) return [];
    throw error;
  }
}

/** Paths that the root may name, and whose values are numbers that vary or are at times absent. */
function varyingPaths(sample, solutions) {
  const compilation = compileText(sample.text);
  const paths = new Set(solutions.flatMap(({ values }) => Object.keys(values)));
  return [...paths].filter((text) => {
    try {
      readObjective(compilation, 'S0', { goal: 'minimize', text });
      return solutions.some(({ values }) => values[text] !== solutions[0].values[text]);
    } catch {
      return false;
    }
  });
}

test('the fronts of random models are those of brute force', async () => {
  let compared = 0;
  for (const seed of seedsOf(45)) {
    const sample = sampleOf(seed, { instances: 4 });
    const solutions = allSolutions(sample);
    const dice = new Dice(seed);
    const paths = dice.shuffle(varyingPaths(sample, solutions)).slice(0, dice.between(1, 3));
    if (paths.length === 0) continue;
    const goals = directions(dice, paths);
    const vectors = solutions
      .filter(({ values }) => paths.every((path) => path in values))
      .map(({ values }) => paths.map((path) => new Fraction(values[path])));

    const { problem, options, about } = questionOf(seed, sample, goals);
    for (const find of [optimize, frontBySolver]) {
      const { designs, status } = await find(...problem, options);
      // Products of variables are past some solvers; they must then say so.
      if (status.stoppedBy?.reason === 'solver-gave-up') continue;
      expect(status, about).toMatchObject({ isEndless: false, isConsistent: true });
      expect(keysOf(designs), about).toEqual(paretoKeys(vectors, goals));
      for (const { solution } of designs)
        expect(faultsOf(sample, listed(solution)), about).toEqual([]);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(10);
});

test('when the solver and the tables race, each point is told once', async () => {
  const modes = count(6).map((at) => `configuration m${at} { a = ${at}; b = ${at * at}; }`);
  const text = `component P { quality a; quality b; ${modes.join(' ')} } system S0 { component P p[60]; }`;
  const goals = [
    { goal: 'maximize', text: 'sum(p[...].a)' },
    { goal: 'minimize', text: 'sum(p[...].b)' },
  ];
  const { problem, options } = questionOf(0, { text }, goals);
  const told = [];
  const onDesign = (design) => told.push(design);
  const { designs, status } = await optimize(...problem, { ...options, onDesign }, 0);
  expect(status.stoppedBy).toBeUndefined();
  expect(keysOf(told)).toEqual(keysOf(designs));
  expect(designs.map(({ vector }) => Number(vector[0])).sort((a, b) => a - b)).toEqual(count(301));
});
