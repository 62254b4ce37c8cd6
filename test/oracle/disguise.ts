import { Dice } from './dice';
import { printLines } from './print';
import type { Sample } from './sample';

/** Names that mean something to a solver, to JavaScript or to QRML itself. */
const AWKWARD_NAMES = `ite let mod xor distinct assert Int Real Bool par as v0 v1 to_real select
  __proto__ constructor toString length in to on größe 速度 Ω _ x_1 default`.split(/\s+/);

const SYNONYMS = [
  [/\bsupports\b/g, 'provides'],
  [/ && /g, ' and '],
  [/ && /g, ' & '],
  [/ \|\| /g, ' or '],
  [/!(?!=)/g, 'not '],
  [/(?<=^ +(?!quality )\S+) = /gm, ' == '],
  [/^( +)quality\b/gm, '$1parameter'],
] as const;

/** The same model in another order, under other names and with synonyms. The root stays `S0`. */
export function disguised(sample: Sample, seed: number): Pick<Sample, 'text' | 'pins'> {
  const dice = new Dice(seed);
  const unused = dice.shuffle(AWKWARD_NAMES);
  const names = new Map<string, string>();
  const rename = (text: string) =>
    text.replace(/\b[CTENcpxqkfie]\d\b/g, (name) => {
      if (!names.has(name)) names.set(name, unused.pop() ?? `é${names.size}`);
      return names.get(name)!;
    });

  const lines = printLines(sample, (items) => dice.shuffle(items));
  const text = SYNONYMS.filter(() => dice.chance(0.5)).reduce(
    (now, [word, synonym]) => now.replace(word, synonym),
    lines.map((line) => line.text).join('\n'),
  );
  return {
    text: rename(text),
    pins: sample.pins.map((pin) => ({ ...pin, path: rename(pin.path), value: rename(pin.value) })),
  };
}
