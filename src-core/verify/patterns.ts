export type PatternPart = 'trigger' | 'held' | 'response' | 'window' | 'release';

export interface Pattern {
  readonly title: string;
  /** Each part with the word that leads it in. Only a release may be left out. */
  readonly parts: readonly (readonly [word: string, part: PatternPart])[];
}

export const PATTERNS: readonly Pattern[] = [
  { title: 'Always true', parts: [['always', 'response']] },
  {
    title: 'True once a condition has held',
    parts: [
      ['when', 'trigger'],
      ['for', 'held'],
      ['then', 'response'],
    ],
  },
  {
    title: 'A response by a deadline',
    parts: [
      ['when', 'trigger'],
      ['then', 'response'],
      ['within', 'window'],
    ],
  },
  {
    title: 'A response that lasts',
    parts: [
      ['when', 'trigger'],
      ['then', 'response'],
      ['for', 'window'],
      ['until', 'release'],
    ],
  },
  {
    title: 'A lasting response once a condition has held',
    parts: [
      ['when', 'trigger'],
      ['for', 'held'],
      ['then', 'response'],
      ['for', 'window'],
      ['until', 'release'],
    ],
  },
];

/** Gives nothing while a part is missing. */
export function patternText(
  { parts }: Pattern,
  typed: Readonly<Record<PatternPart, string>>,
): string | undefined {
  const filled = parts.filter(([, part]) => part !== 'release' || typed[part].trim());
  if (filled.some(([, part]) => !typed[part].trim())) return undefined;
  return filled.map(([word, part]) => `${word} ${typed[part].trim()}`).join(' ');
}
