import { afterAll, expect, test } from 'vitest';
import { entriesOf } from '@core/contract/conflict';
import { withPins } from '@core/model/pins';
import { applyEdits } from '@core/text/apply-edits';
import { clausesOf } from '../../../../src-main/analysis/explain/clauses';
import { groupsOf } from '../../../../src-main/analysis/explain/groups';
import { Inquiry } from '../../../../src-main/analysis/explain/inquiry';
import { evidenceOf } from '../../../../src-main/analysis/explain/lead';
import { minimalConflict } from '../../../../src-main/analysis/explain/minimal-conflict';
import { Relaxer } from '../../../../src-main/analysis/explain/relaxer';
import { Slicer } from '../../../../src-main/analysis/explain/slicer';
import { Random } from '../../../../src-main/analysis/generate/random';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { compileText } from '../../../core/compile-text';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { isConsistent, TooHard } from '../../../oracle/solutions';
import { decideWith, modelOf, WHOLE } from '../consistency/strategies';
import { explained } from './explained';

const solver = openSolver({ solver: 'z3' });
const { signal } = new AbortController();
afterAll(() => solver.close());

const lineOf = ({ text }, { from }) => text.slice(0, from).split('\n').length;

/** By brute force; nothing where that takes too long. */
function holdTogether(sample, entries) {
  const of = (kind) => entries.filter((entry) => entry.kind === kind);
  const lines = of('statement').map(({ location }) => lineOf(sample, location));
  const pinned = of('pin').map(({ text }) => text);
  const pins = sample.pins.filter(({ path, value }) => pinned.includes(`${path}=${value}`));
  const relaxed = { ...sample, pins, isClosed: of('closed').length > 0 };
  try {
    return isConsistent(relaxed, { keep: (line) => lines.includes(line), tries: 20_000 });
  } catch (error) {
    if (!(error instanceof TooHard)) throw error;
  }
}

/** False only where brute force cannot tell. */
function isMinimalConflict(sample, entries, about) {
  const verdict = holdTogether(sample, entries);
  expect(verdict, about).not.toBe(true);
  for (const entry of entries) {
    const others = entries.filter((other) => other !== entry);
    expect(holdTogether(sample, others), `${about}\nwithout ${entry.text}`).not.toBe(false);
  }
  return verdict === false;
}

test('conflicts are inconsistent and minimal, and each repair works', async () => {
  const seen = { conflicts: 0, repairs: 0 };
  for (const seed of seedsOf(60)) {
    const sample = sampleOf(seed, { isDroppable: true, instances: 4 });
    if (sample.isConsistent) continue;
    const about = `seed ${seed}\n${sample.text}`;
    const pins = sample.pins.map(({ path, value }) => ({ path, value }));
    const { conflict, repairs } = await explained(solver, sample.text, { root: 'S0', pins });
    const entries = entriesOf(conflict);
    expect(conflict.isMinimal, about).toBe(true);
    if (isMinimalConflict(sample, entries, about)) seen.conflicts++;

    const question = { compilation: compileText(sample.text), root: 'S0', pins };
    const pinned = withPins(question.compilation.model, 'S0', pins);
    const inquiry = new Inquiry(pinned, 'S0', { solver, signal, milliseconds: 600_000 });
    const fromCores = await minimalConflict(pinned, inquiry, undefined, 0);
    const groups = groupsOf(evidenceOf(question, pinned, fromCores.items));
    expect(fromCores.isMinimal, about).toBe(true);
    isMinimalConflict(sample, entriesOf({ groups }), about);

    for (const { edits, pin, title } of repairs) {
      const text = applyEdits(sample.text, edits);
      const model = modelOf({ text, pins: pins.filter((other) => other !== pin) });
      const { kind } = await decideWith(solver, model, 'S0', WHOLE);
      expect(kind, `${about}\n${title}`).toBe('consistent');
      seen.repairs++;
    }
  }
  expect(seen.conflicts).toBeGreaterThan(8);
  expect(seen.repairs).toBeGreaterThan(8);
});

test('a slice of a model with some of its statements has the same verdict', async () => {
  const seen = { consistent: 0, inconsistent: 0 };
  for (const seed of seedsOf(80)) {
    const sample = sampleOf(seed, { isDroppable: true });
    const model = modelOf(sample);
    const [random, slicer] = [new Random(seed), new Slicer('S0')];
    let [clauses, slice] = [clausesOf(model, 'S0'), model];
    // Each is cut from the last, as in a search.
    for (const share of [0.9, 0.6, 0.5]) {
      clauses = clauses.filter(() => random.chance(share));
      slice = slicer.slice(new Relaxer(slice, 'S0').keeping(clauses));
      const relaxed = new Relaxer(model, 'S0').keeping(clauses);
      const { kind } = await decideWith(solver, relaxed, 'S0', WHOLE);
      const sliced = await decideWith(solver, slice, 'S0', WHOLE);
      expect(sliced.kind, `seed ${seed}\n${sample.text}`).toBe(kind);
      seen[kind]++;
    }
  }
  expect(Math.min(seen.consistent, seen.inconsistent)).toBeGreaterThan(15);
});
