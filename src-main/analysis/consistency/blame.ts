import type { Shortcut } from './encoding';

/** With more shortcuts than this, a round for each would take too long even if all differ. */
const MANY = 100;

/** Picks the shortcuts to give up, round by round of one search. */
export class Blame {
  private readonly culprits = new Set<unknown>();
  /** By kind, the rounds that blamed an instance for the first time. */
  private readonly rounds = new Map<string, number>();

  constructor(private readonly patience: number) {}

  /** Configurations are added before children are opened, and alike instances go together in the end. */
  assign(failed: readonly Shortcut[], all: readonly Shortcut[]): readonly Shortcut[] {
    const kindOf = all.length > MANY ? ({ kind }: Shortcut): string => kind : kindAndComponent;
    const narrow = failed.filter(({ kind }) => kind === 'narrow');
    const chosen = narrow.length > 0 ? narrow : failed;
    const newcomers = chosen.filter((shortcut) => !this.culprits.has(culpritOf(shortcut)));
    for (const shortcut of newcomers) this.culprits.add(culpritOf(shortcut));
    for (const kind of new Set(newcomers.map(kindOf)))
      this.rounds.set(kind, (this.rounds.get(kind) ?? 0) + 1);

    const spreading = new Set(
      chosen.map(kindOf).filter((kind) => (this.rounds.get(kind) ?? 0) > this.patience),
    );
    return [...new Set([...chosen, ...all.filter((shortcut) => spreading.has(kindOf(shortcut)))])];
  }
}

/** The same from one encoding to the next. */
function culpritOf(shortcut: Shortcut): unknown {
  return shortcut.kind === 'narrow' ? shortcut.plan : shortcut.instance.path;
}

function kindAndComponent(shortcut: Shortcut): string {
  const { component } = shortcut.kind === 'narrow' ? shortcut.plan : shortcut.instance;
  return `${shortcut.kind} ${component.name}`;
}
