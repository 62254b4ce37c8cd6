import { Random } from '../../../../src-main/analysis/generate/random';

export const SIGNALS = {
  a: [false, true],
  b: [false, true],
  c: [false, true],
  n: [0, 1, 2],
  m: [0, 1],
};
const DECLARATIONS =
  'signal a : boolean; signal b : boolean; signal c : boolean; signal n : 0..2; signal m : 0..1;';

const FLAGS = ['a', 'b', 'c'].map((name) => ({ text: name, holds: (values) => values[name] }));
const NUMERIC = [
  { text: 'n > 0', holds: ({ n }) => n > 0 },
  { text: 'n = 1', holds: ({ n }) => n === 1 },
  { text: 'n < 2', holds: ({ n }) => n < 2 },
  { text: 'n <= m', holds: ({ n, m }) => n <= m },
  { text: 'n + m = 2', holds: ({ n, m }) => n + m === 2 },
  { text: 'a = b', holds: ({ a, b }) => a === b },
];

/** Two to five small requirements, as text and as plain functions. */
export function randomSet(seed: number) {
  const random = new Random(seed);
  const pick = (items) => items[random.between(0, items.length - 1)];
  const atoms = [...FLAGS.slice(0, random.between(1, 3)), ...(seed % 3 === 0 ? NUMERIC : [])];
  const literal = () => {
    const atom = pick(atoms);
    return pick([atom, { text: `not ${atom.text}`, holds: (values) => !atom.holds(values) }]);
  };
  const predicate = () => {
    const [one, other] = [literal(), literal()];
    return pick([
      one,
      one,
      one,
      { text: `${one.text} and ${other.text}`, holds: (v) => one.holds(v) && other.holds(v) },
      { text: `${one.text} or ${other.text}`, holds: (v) => one.holds(v) || other.holds(v) },
    ]);
  };
  const bound = () => random.between(0, seed % 5 === 0 ? 6 : 3);

  const requirements = Array.from({ length: random.between(2, 5) }, (_, at) => {
    const pattern = pick([1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5]);
    const [trigger, response] = [predicate(), predicate()];
    const [held, window] = [
      pattern === 2 || pattern === 5 ? bound() : 0,
      pattern > 2 ? bound() : 0,
    ];
    const release = pattern > 3 ? pick([undefined, literal()]) : undefined;
    const until = release ? ` until ${release.text}` : '';
    const text = [
      `always ${response.text}`,
      `when ${trigger.text} for ${held} then ${response.text}`,
      `when ${trigger.text} then ${response.text} within ${window}`,
      `when ${trigger.text} then ${response.text} for ${window}${until}`,
      `when ${trigger.text} for ${held} then ${response.text} for ${window}${until}`,
    ][pattern - 1];
    return { name: `R${at}`, pattern, trigger, response, release, held, window, text };
  });
  const lines = requirements.map(({ name, text }) => `requirement ${name}: ${text};`);
  return { requirements, text: `system S {\n${DECLARATIONS}\n${lines.join('\n')}\n}` };
}
