import type { ChangeSet } from '@codemirror/state';
import type { LayoutChange } from '@core/layout/layout';

const MAX_STEPS = 5000;
const TYPING_PAUSE_MS = 1000;

/** A change to any of the open files and to the layout, made as one. */
export interface Change {
  readonly texts: ReadonlyMap<string, ChangeSet>;
  readonly layout: LayoutChange;
}

export interface Step {
  readonly label: string;
  readonly forward: Change;
  readonly backward: Change;
  /** Steps of the same run that follow closely on each other become one. */
  readonly run?: string;
  readonly time: number;
}

/** The one undo history, over all files and the layout. Immutable. */
export class History {
  static readonly empty = new History([], [], false);

  private constructor(
    readonly done: readonly Step[],
    readonly undone: readonly Step[],
    private readonly mayJoin: boolean,
  ) {}

  record(step: Step): History {
    const last = this.done.at(-1);
    const done =
      this.mayJoin && last && continues(last, step)
        ? this.done.with(-1, join(last, step))
        : [...this.done.slice(1 - MAX_STEPS), step];
    return new History(done, [], true);
  }

  /** The next step stands alone. */
  sealed(): History {
    return new History(this.done, this.undone, false);
  }

  afterUndo(): History {
    return new History(this.done.slice(0, -1), [...this.undone, ...this.done.slice(-1)], false);
  }

  afterRedo(): History {
    return new History([...this.done, ...this.undone.slice(-1)], this.undone.slice(0, -1), false);
  }

  withFilesRenamed(newName: (file: string) => string): History {
    const renamed = ({ texts, layout }: Change): Change => ({
      texts: new Map([...texts].map(([file, changes]) => [newName(file), changes])),
      layout,
    });
    const renamedStep = (step: Step): Step => ({
      ...step,
      forward: renamed(step.forward),
      backward: renamed(step.backward),
    });
    return new History(this.done.map(renamedStep), this.undone.map(renamedStep), false);
  }
}

function continues(last: Step, next: Step): boolean {
  if (next.run === undefined || next.run !== last.run) return false;
  if (next.time - last.time > TYPING_PAUSE_MS) return false;
  return [...next.forward.texts].every(([file, changes]) => {
    let touches = false;
    last.forward.texts.get(file)?.iterChangedRanges((_fromA, _toA, from, to) => {
      touches ||= changes.touchesRange(from, to) !== false;
    });
    return touches;
  });
}

function join(last: Step, next: Step): Step {
  return {
    ...next,
    forward: compose(last.forward, next.forward),
    backward: compose(next.backward, last.backward),
  };
}

function compose(first: Change, second: Change): Change {
  const texts = new Map(first.texts);
  for (const [file, changes] of second.texts) {
    texts.set(file, texts.get(file)?.compose(changes) ?? changes);
  }
  return { texts, layout: [...first.layout, ...second.layout] };
}
