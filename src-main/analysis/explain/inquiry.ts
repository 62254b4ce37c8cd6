import type { Model } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import type { Solver } from '../../smt/solver';
import { decide, type Verdict } from '../consistency/decide';
import { SummaryStore } from '../consistency/summary-store';
import { Solutions } from '../explore/solutions';

/** What the verdict has left behind. */
export interface Groundwork {
  readonly summaries?: SummaryStore;
  /** The questions about a large model are kept in proportion to this. */
  readonly verdictMilliseconds?: number;
}

export interface InquiryOptions extends Groundwork {
  readonly solver: Solver;
  /** Cancels. Running out of `milliseconds` is milder: what has been found is kept. */
  readonly signal: AbortSignal;
  readonly milliseconds: number;
  /** Goes on where the quick answer is all that most would wait for. */
  readonly isThorough?: boolean;
}

/** No one question may have more of the time, or a hard one would starve the rest. */
export const SHARE_OF_A_QUESTION = 1 / 3;
/** In a tree of more parts, each question is felt. */
const LARGE_TREE = 300;
const LEAST_SHARE = 0.07;

/** A series of questions about variants of one root, within one allowance of time. */
export class Inquiry {
  private readonly start = performance.now();
  readonly summaries: SummaryStore;
  readonly isThorough: boolean;
  /** As a share of the allowance. */
  private end = 1;
  readonly isLarge: boolean;

  constructor(
    private readonly model: Model,
    readonly root: string,
    private readonly options: InquiryOptions,
  ) {
    this.summaries = options.summaries?.copy() ?? new SummaryStore();
    this.isLarge = new TreeSizes(model).of(model.components.get(root)!).parts > LARGE_TREE;
    this.isThorough = !!options.isThorough;
  }

  /** The share of the allowance that is used up. */
  get spent(): number {
    return (performance.now() - this.start) / this.options.milliseconds;
  }

  get isOver(): boolean {
    return this.spent >= this.end || this.options.signal.aborted;
  }

  /** The share of the allowance that so many verdicts are worth; all of it for a small model. */
  worth(verdicts: number): number {
    const { milliseconds, verdictMilliseconds = milliseconds } = this.options;
    if (!this.isLarge || this.isThorough) return 1;
    return Math.min(1, LEAST_SHARE + (verdicts * verdictMilliseconds) / milliseconds);
  }

  /** Ends it when it has taken what so many verdicts are worth. */
  limitTo(verdicts: number): void {
    this.end = Math.min(this.end, this.worth(verdicts));
  }

  /** Says that the rest is hardly worth waiting for. */
  hurry(): void {
    this.limitTo(0);
  }

  /** One with the time that is left, whose questions leave this one's summaries as they are. */
  apart(): Inquiry {
    const milliseconds = Math.max(1, (this.end - this.spent) * this.options.milliseconds);
    return new Inquiry(this.model, this.root, { ...this.options, milliseconds });
  }

  decide(model: Model, mostShare?: number): Promise<Verdict> {
    return this.ask(model, ({ options }) => decide(model, this.root, options), mostShare);
  }

  async ask<Answer>(
    model: Model,
    question: (solutions: Solutions) => Promise<Answer>,
    mostShare = SHARE_OF_A_QUESTION,
  ): Promise<Answer> {
    const { solver, milliseconds } = this.options;
    const limit = new AbortController();
    const share = Math.max(0, Math.min(mostShare, this.end - this.spent));
    const timer = setTimeout(() => limit.abort(), share * milliseconds);
    const signal = AbortSignal.any([this.options.signal, limit.signal]);
    try {
      const { root, summaries } = this;
      return await question(new Solutions(model, root, { solver, signal, summaries }));
    } finally {
      clearTimeout(timer);
    }
  }
}
