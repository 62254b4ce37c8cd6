import Fraction from 'fraction.js';
import { afterAll, describe, expect, test } from 'vitest';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import { explore } from '../../../../src-main/analysis/explore/explore';
import { FreeValues } from '../../../../src-main/analysis/explore/free-values';
import { Grafter } from '../../../../src-main/analysis/explore/graft';
import { differentSolution } from '../../../../src-main/analysis/explore/next-solution';
import { PossibleInstance } from '../../../../src-main/analysis/explore/possible-instances';
import { settle } from '../../../../src-main/analysis/explore/settle';
import { Solutions } from '../../../../src-main/analysis/explore/solutions';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { textOf } from '../../../oracle/description';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { faultsOf, solutionsOf, TooHard } from '../../../oracle/solutions';
import { bySummaries, listed, modelOf } from '../consistency/strategies';

const solver = openSolver({ solver: process.env.SOLVER ?? 'auto' });
afterAll(() => solver.close());

/** The consistent samples whose solutions can all be listed. */
function* cases() {
  for (const seed of seedsOf(40)) {
    const sample = sampleOf(seed, { instances: 4 });
    try {
      if (sample.isConsistent)
        yield { seed, sample, all: [...solutionsOf(sample, { tries: 4000 })] };
    } catch (thrown) {
      if (!(thrown instanceof TooHard)) throw thrown;
    }
  }
}

const everyInstance = (top) => [top, ...[...top.children()].flatMap(everyInstance)];
const valuesAt = (solutions, path) => [
  ...new Set(solutions.flatMap((it) => it.values[path] ?? [])),
];
const electionsOf = ({ configurations }) => JSON.stringify(Object.entries(configurations).sort());
const choicesOf = (solution) =>
  electionsOf(solution) + solution.links.map((it) => `${it.consumer}<${it.provider}`).sort();
const endsOf = ({ min, max }) =>
  [min, max].map((it) => (it.kind === 'attained' ? textOf(it.value) : it.kind));

function extremesOf(values) {
  const sorted = values.toSorted((a, b) => new Fraction(a).compare(b));
  return [sorted[0], sorted.at(-1)];
}

describe.each([...cases()])('seed $seed', ({ seed, sample, all }) => {
  function start() {
    const strategy = seed % 2 === 0 ? bySummaries() : {};
    const options = {
      solver,
      signal: AbortSignal.timeout(100_000),
      milliseconds: 100_000,
      ...strategy,
    };
    return { options, solutions: new Solutions(modelOf(sample), 'S0', options) };
  }

  test('dead sets and ranges are those of brute force', async () => {
    const { solutions } = start();
    const instances = everyInstance(PossibleInstance.root(solutions.model, 'S0'));
    await solutions.find();
    const explorations = await explore(solutions, instances);

    for (const [at, { path, viable, dead, unknown, ranges }] of explorations.entries()) {
      const names = [...instances[at].configurations().keys()];
      const isViable = (name) => all.some(({ configurations }) => configurations[path] === name);
      expect({ path, viable, dead, unknown }, sample.text).toEqual({
        path,
        viable: names.filter(isViable),
        dead: names.filter((name) => !isViable(name)),
        unknown: [],
      });
      for (const name of instances[at].qualities().keys()) {
        const values = valuesAt(all, path ? `${path}.${name}` : name);
        const found = ranges.has(name) ? endsOf(ranges.get(name)) : [undefined, undefined];
        expect(found, `${path} ${name}\n${sample.text}`).toEqual(extremesOf(values));
      }
    }
  });

  test('a settled solution keeps its choices, and what is free is what brute force finds', async () => {
    const { solutions, options } = start();
    const verdict = await solutions.find();
    const settled = await settle(verdict, options);
    const shown = listed(settled.solution);
    expect(faultsOf(sample, shown), sample.text).toEqual([]);
    expect([settled.isSettled, choicesOf(shown)]).toEqual([
      true,
      choicesOf(listed(verdict.solution)),
    ]);

    const { instances } = listInstances(settled.frozen, Infinity);
    const subjects = instances.flatMap((instance) =>
      [...instance.witness.values.keys()].map((key) => ({ instance, key })),
    );
    const free = await new FreeValues(settled, [], options).values(subjects);
    const alike = all.filter(
      (it) => choicesOf(it) === choicesOf(shown) && isSettledLike(settled, it),
    );
    for (const path of Object.keys(shown.values)) {
      const [values, freedom] = [valuesAt(alike, path), free.get(path)];
      const about = `${path}\n${sample.text}`;
      if (!freedom) expect(values, about).toEqual([shown.values[path]]);
      else if (freedom.kind === 'range') expect(endsOf(freedom), about).toEqual(extremesOf(values));
      else if (freedom.kind === 'among')
        expect(freedom.values.map(textOf).sort(), about).toEqual(values.sort());
      else expect(values.length, about).toBeGreaterThan(1);
    }
  });

  test('every grafted solution is one, and what is impossible alone is dead', async () => {
    const { solutions } = start();
    await solutions.find();
    const grafter = new Grafter(solutions);
    for (const instance of everyInstance(PossibleInstance.root(solutions.model, 'S0'))) {
      const elections = [...instance.configurations().values()];
      const plain = elections.filter(({ kind }) => kind === 'configured');
      const impossible = await grafter.graftAll([plain]);
      for (const [name, election] of instance.configurations()) {
        const isViable = all.some(({ configurations }) => configurations[instance.path] === name);
        expect(isViable && impossible.includes(election), sample.text).toBe(false);
      }
    }
    const faults = solutions.known.flatMap((it) => faultsOf(sample, listed(it.verdict.solution)));
    expect(faults, sample.text).toEqual([]);
  });

  test('next solution meets every election, and no choice twice', async () => {
    const { solutions } = start();
    const seen = [];
    let verdict = await solutions.find();
    while (verdict.kind === 'consistent' && seen.length < 8) {
      seen.push(verdict.solution);
      verdict = await differentSolution(solutions, seen);
    }
    const shown = seen.map(listed);
    expect(
      shown.flatMap((it) => faultsOf(sample, it)),
      sample.text,
    ).toEqual([]);
    expect(new Set(shown.map(choicesOf)).size).toBe(seen.length);
    if (verdict.kind !== 'consistent')
      expect(new Set(shown.map(electionsOf)), sample.text).toEqual(new Set(all.map(electionsOf)));
  });
});

/** Whether values from brute force keep the equations that settling added, which have no text. */
function isSettledLike({ frozen }, { values }) {
  const rebuilt = ({ witness, path }, children) => {
    const own = [...witness.values].map(([key, value]) => {
      const text = values[path ? `${path}.${key}` : key];
      return [
        key,
        { object: () => new Fraction(text), boolean: () => text === 'true' }[typeof value]?.() ??
          text,
      ];
    });
    const parts = children.map((child) => [child.key, rebuilt(child, child.children())]);
    return { ...witness, values: new Map(own), children: new Map(parts) };
  };
  const top = new Instance(frozen.model, rebuilt(frozen, frozen.children()));
  return listInstances(top, Infinity).instances.every((instance) =>
    instance.component.shared.statements
      .filter(({ span }) => !span)
      .every(({ predicate }) => new Evaluator(instance).holds(predicate)),
  );
}
