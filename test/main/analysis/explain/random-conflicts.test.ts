import { afterAll, expect, test } from 'vitest';
import { entriesOf } from '@core/contract/conflict';
import { applyEdits } from '@core/text/apply-edits';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { isConsistent, TooHard } from '../../../oracle/solutions';
import { decideWith, modelOf, WHOLE } from '../consistency/strategies';
import { explained } from './explained';

const solver = openSolver({ solver: 'z3' });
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
    const verdict = holdTogether(sample, entries);
    expect(verdict, about).not.toBe(true);
    if (verdict === false) seen.conflicts++;
    for (const entry of entries) {
      const others = entries.filter((other) => other !== entry);
      expect(holdTogether(sample, others), `${about}\nwithout ${entry.text}`).not.toBe(false);
    }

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
