import type { Possibilities } from '@core/contract/exploration';

/** How a configuration stands, from the strongest claim. */
export type Standing = 'pinned' | 'forced' | 'elected' | 'dead' | 'viable' | 'undecided';

export const STANDING_NOTES: Readonly<Record<Standing, string>> = {
  pinned: 'Pinned. Click to unpin.',
  forced: 'Forced: no other configuration is viable. Click to pin.',
  elected: 'Elected in this solution. Click to pin.',
  dead: 'Dead: no solution elects it. Click to see why not.',
  viable: 'Viable: some solution elects it. Click to pin.',
  undecided: 'Not known to be viable or dead. Click to pin.',
};

export interface Choice {
  readonly names: readonly string[];
  readonly elected?: string;
  readonly pinned?: string;
  readonly possibilities?: Possibilities;
}

export function standingOf(name: string, choice: Choice): Standing {
  const { names, elected, pinned, possibilities } = choice;
  const { viable = [], dead = [] } = possibilities ?? {};
  if (name === pinned) return 'pinned';
  if (name === elected) {
    const isForced =
      names.length > 1 &&
      viable.length === 1 &&
      names.every((it) => it === name || dead.includes(it));
    return isForced ? 'forced' : 'elected';
  }
  if (dead.includes(name)) return 'dead';
  return viable.includes(name) ? 'viable' : 'undecided';
}
