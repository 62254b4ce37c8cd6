import type { Compilation } from '@core/model/compile';
import type { Component, Model } from '@core/model/model';
import { type Pin, withPins } from '@core/model/pins';
import { decide, type DecideOptions, type Verdict } from '../analysis/consistency/decide';
import { settle, type Settled } from '../analysis/explore/settle';

export type SettledVerdict = Settled | Exclude<Verdict, { kind: 'consistent' }>;

export interface Means extends DecideOptions {
  /** After which the signal aborts. */
  readonly seconds: number;
}

/** A root with its pins. It is solved at most once, and only if the export needs that. */
export class Subject {
  readonly model: Model;
  private answer?: Promise<SettledVerdict>;

  constructor(
    readonly compilation: Compilation,
    readonly root: string,
    readonly pins: readonly Pin[],
    readonly means: () => Means,
    /** The solution that the user is looking at. */
    shown?: Settled,
  ) {
    this.model = withPins(compilation.model, root, pins);
    this.answer = shown && Promise.resolve(shown);
  }

  get component(): Component {
    return this.model.components.get(this.root)!;
  }

  verdict(): Promise<SettledVerdict> {
    return (this.answer ??= this.solve());
  }

  async solution(): Promise<Settled | undefined> {
    const verdict = await this.verdict();
    return verdict.kind === 'consistent' ? verdict : undefined;
  }

  private async solve(): Promise<SettledVerdict> {
    const verdict = await decide(this.model, this.root, this.means());
    return verdict.kind === 'consistent' ? settle(verdict, this.means()) : verdict;
  }
}
