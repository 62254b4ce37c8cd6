import type { Model } from '@core/model/model';
import { blamedAmong } from './blame';
import { type Clause, clausesOf } from './clauses';
import type { Inquiry } from './inquiry';
import { Relaxer } from './relaxer';
import { Slicer } from './slicer';

/** A model of so few clauses is as quickly repaired as sifted. */
const FEW = 16;
/** After so many clauses have proved of no use, the others are unlikely to be. */
const BEST_CLAUSES = 4;

/** A change to one statement can help only if that statement is in every conflict. */
export class Sieve {
  private readonly all: readonly Clause[];
  private readonly relaxer: Relaxer;
  private readonly slicer: Slicer;
  private readonly answers = new Map<Clause, boolean>();
  private misses = 0;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly model: Model,
    private readonly conflict: readonly Clause[],
  ) {
    this.all = clausesOf(model, inquiry.root);
    this.relaxer = new Relaxer(model, inquiry.root);
    this.slicer = new Slicer(inquiry.root);
  }

  /** False only if the others are proved to clash without it. */
  async mayHelp(clause: Clause): Promise<boolean> {
    const { all, conflict, answers, inquiry } = this;
    if (all.length <= FEW || all.length === conflict.length) return true;
    if (!answers.has(clause)) {
      answers.set(clause, true);
      const others = all.filter(({ id }) => id !== clause.id);
      if (await this.clashes(this.relaxer.keeping(others), inquiry))
        await this.sift(clause, others);
      if (this.misses >= BEST_CLAUSES) inquiry.hurry();
    }
    return answers.get(clause)!;
  }

  /** The `others` hold a second conflict, which also rules out all that is not in it. */
  private async sift(useless: Clause, others: readonly Clause[]): Promise<void> {
    this.misses++;
    this.answers.set(useless, false);
    const second = await blamedAmong(others, this.model, this.inquiry);
    if (!second) return;
    const slice = this.slicer.slice(this.relaxer.keeping(second));
    if (!(await this.clashes(slice, this.inquiry.apart()))) return;
    const ids = new Set(second.map(({ id }) => id));
    for (const clause of this.conflict) if (!ids.has(clause.id)) this.answers.set(clause, false);
  }

  private async clashes(model: Model, inquiry: Inquiry): Promise<boolean> {
    return (await inquiry.decide(model)).kind === 'inconsistent';
  }
}
