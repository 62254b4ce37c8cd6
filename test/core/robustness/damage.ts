import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizeText } from '@core/text/line-endings';
import type { Dice } from '../../oracle/dice';

const TOP = join(import.meta.dirname, '../../..');

/** Every example and every case that the project has. */
export const TEXTS = ['resources/examples', 'test/cases'].flatMap((folder) =>
  readdirSync(join(TOP, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.qrml'))
    .sort()
    .map((name) => normalizeText(readFileSync(join(TOP, folder, name), 'utf8'))),
);

export const SCRAPS = [
  ...`{ } [ ] ( ) ; , : . .. ... = < => ! - / % " \\ /* */ // [...] [0] [-1] 0 0.5 1e999 1/0 true
    all any forall exists in not div sum min used linked component system closed configuration
    property inputs requires typedef const import enumeration ordered by additive real boolean
    runs on minimize __proto__ constructor “ 😀 \ud800 \0 \u0301 \u202e`.split(/\s+/),
  '',
  '\n',
];

export const tokensOf = (text: string) => text.match(/\w+|\/\/.*|\s+|[^]/gu) ?? [];

/** A few slips of the hand. Most put one word for another, which gets past the parser. */
export function damaged(text: string, dice: Dice): string {
  const tokens = tokensOf(text);
  const placesOf = (pattern: RegExp) => [...tokens.keys()].filter((at) => pattern.test(tokens[at]));
  for (let slips = dice.between(1, 3); slips > 0; slips--) {
    const at = dice.between(0, tokens.length);
    const words = placesOf(/^\w/);
    dice.pick([
      () => tokens.splice(at, dice.between(1, 6)),
      () => tokens.splice(at, dice.between(0, 1), dice.pick(SCRAPS)),
      () => tokens.splice(dice.between(0, tokens.length), 0, ...tokens.slice(at, at + 12)),
      () => tokens.splice(dice.pick(words), 1, dice.pick(SCRAPS)),
      ...Array(4).fill(() => tokens.splice(dice.pick(words), 1, tokens[dice.pick(words)])),
    ])();
  }
  return tokens.slice(0, dice.chance(0.05) ? dice.between(0, tokens.length) : undefined).join('');
}
