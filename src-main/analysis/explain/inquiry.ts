import type { Model } from '@core/model/model';
import type { Solver } from '../../smt/solver';
import { decide, type Verdict } from '../consistency/decide';
import { SummaryStore } from '../consistency/summary-store';
import { Solutions } from '../explore/solutions';

export interface InquiryOptions {
  readonly solver: Solver;
  /** Cancels. Running out of `milliseconds` is milder: what has been found is kept. */
  readonly signal: AbortSignal;
  readonly milliseconds: number;
  /** Goes on where the quick answer is all that most would wait for. */
  readonly isThorough?: boolean;
}

/** No one question may have more of the time, or a hard one would starve the rest. */
const SHARE_OF_A_QUESTION = 1 / 3;

/** A series of questions about variants of one root, within one allowance of time. */
export class Inquiry {
  private readonly start = performance.now();
  private readonly summaries = new SummaryStore();

  constructor(
    readonly root: string,
    private readonly options: InquiryOptions,
  ) {}

  /** The share of the allowance that is used up. */
  get spent(): number {
    return (performance.now() - this.start) / this.options.milliseconds;
  }

  get isOver(): boolean {
    return this.spent >= 1 || this.options.signal.aborted;
  }

  decide(model: Model): Promise<Verdict> {
    return this.ask(model, ({ options }) => decide(model, this.root, options));
  }

  async ask<Answer>(
    model: Model,
    question: (solutions: Solutions) => Promise<Answer>,
    mostShare = SHARE_OF_A_QUESTION,
  ): Promise<Answer> {
    const { solver, milliseconds } = this.options;
    const limit = new AbortController();
    const share = Math.max(0, Math.min(mostShare, 1 - this.spent));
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
