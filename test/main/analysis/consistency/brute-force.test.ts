import { afterAll, beforeAll, expect, test } from 'vitest';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { disguised } from '../../../oracle/disguise';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { disagreements, verdictOf } from './disagreements';
import { bySummaries, decideWith, modelOf, WHOLE } from './strategies';

const LONG = 1_800_000;
/** The tables never start, so that what is tested does not depend on the machine's speed. */
const SEARCH_ALONE = { tablesAfter: LONG };

const CONSTRUCTS = [
  ...`const|typedef|enumeration|channel|budget|closed system|configuration|inputs|outputs|requires
    |supports|property|quality|: integer|: real|: boolean|additive|ordered by <=|ordered by >=
    |ordered by =|"raw"|forall|exists| => | && |all [|any [| != | < | <= | > | >= | in [
    |configured as|runs on|outputs to|linked(|used(|sum(|min(|max(|abs(| + | - | * | / | div | % 
    |[...]|[N2]|[0];|[i0 - 1]|0.5`.split(/(?:\n +)?\|/),
  / \|\| /,
  /!\w/,
  / in -?\d\.\.\d/,
  /\[\.\.\.\]\S*\[\.\.\.\]/,
  /c\d\S*\.c\d\S*\.p\d\S* runs on/,
  /any \[.* runs on/,
  /exists .* runs on/,
  /=> .* outputs to/,
  /^ {2,}(inputs|outputs|requires|supports) .* \{$/m,
  /^(budget|channel|typedef) T\d [^{]/m,
  /component (C\d) (c\d);(?:(?!\n\})[^])*component (?!\1)C\d \2;/,
];

let solver;
let samples;
beforeAll(() => {
  solver = openSolver({ solver: process.env.SOLVER });
  samples = seedsOf(2000).map((seed) => {
    const sample = sampleOf(seed);
    return { ...sample, seed, model: modelOf(sample) };
  });
}, LONG);
afterAll(() => solver.close());

test('both verdicts are common, and each occurs with every construct', () => {
  for (const isConsistent of [true, false]) {
    const alike = samples.filter((sample) => sample.isConsistent === isConsistent);
    const isUsed = (construct) =>
      alike.some(({ text }) => construct.test?.(text) ?? text.includes(construct));
    expect(alike.length).toBeGreaterThan(samples.length / 4);
    expect(CONSTRUCTS.filter((construct) => !isUsed(construct))).toEqual([]);
    expect(alike.some(({ pins }) => pins.length > 0)).toBe(true);
  }
});

test.each([
  ['the whole tree', WHOLE, 2, 0],
  ['the summary search', bySummaries(SEARCH_ALONE), 2, 1],
  [
    'an impatient summary search',
    bySummaries({ ...SEARCH_ALONE, patience: 0, smallPart: 15 }),
    10,
    2,
  ],
  ['a search with leeway', bySummaries({ ...SEARCH_ALONE, smallStub: 0, nearStub: 0 }), 10, 4],
])(
  '%s agrees with brute force',
  async (_, strategy, stride, offset) => {
    const faults = [];
    for (const sample of everyNth(stride, offset)) {
      const found = await disagreements(solver, sample, sample.model, strategy);
      faults.push(...found.map((fault) => `seed ${sample.seed}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
  LONG,
);

test(
  'renaming, reordering and synonyms keep the verdict of the default engine',
  async () => {
    for (const sample of everyNth(8, 2)) {
      const other = disguised(sample, sample.seed);
      const verdict = await decideWith(solver, modelOf(other), 'S0', {});
      expect(verdict.kind, `seed ${sample.seed}\n${other.text}`).toBe(verdictOf(sample));
    }
  },
  LONG,
);

/** The strategies share out the usual models; each takes all that `SEEDS` asks for. */
const everyNth = (stride, offset) =>
  samples.filter((_, index) => process.env.SEEDS || index % stride === offset);
