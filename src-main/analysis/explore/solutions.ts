import type { Expression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { withStatements } from '@core/model/pins';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { decide, type DecideOptions, type Verdict } from '../consistency/decide';
import { SummaryStore } from '../consistency/summary-store';

export type Consistent = Extract<Verdict, { kind: 'consistent' }>;

/** The solutions of one root. Each that is found is kept, since it may answer a later question. */
export class Solutions {
  readonly options: DecideOptions;
  private readonly found: { verdict: Consistent; evaluator: Evaluator }[] = [];

  constructor(
    readonly model: Model,
    readonly root: string,
    options: DecideOptions,
  ) {
    this.options = { ...options, summaries: options.summaries ?? new SummaryStore() };
  }

  get known(): readonly { readonly verdict: Consistent; readonly evaluator: Evaluator }[] {
    return this.found;
  }

  /** Keeps a solution that was found elsewhere, and that holds in this model. */
  add({ solution, openNeeds }: Consistent): Consistent {
    const rebased = new Instance(this.model, solution.witness);
    const verdict = { kind: 'consistent', solution: rebased, openNeeds } as const;
    this.found.push({ verdict, evaluator: new Evaluator(rebased) });
    return verdict;
  }

  /** A solution in which the predicates hold; the solver is asked only if no known one will do. */
  async find(...predicates: Expression[]): Promise<Verdict> {
    const known = this.found.findLast(({ evaluator }) =>
      predicates.every((predicate) => evaluator.holds(predicate)),
    );
    if (known) return known.verdict;
    const verdict = await decide(this.demanding(predicates), this.root, this.options);
    return verdict.kind === 'consistent' ? this.add(verdict) : verdict;
  }

  /** Those in which the predicates hold. */
  where(...predicates: Expression[]): Solutions {
    const some = new Solutions(this.demanding(predicates), this.root, this.options);
    for (const { verdict, evaluator } of this.found) {
      if (predicates.every((predicate) => evaluator.holds(predicate))) some.add(verdict);
    }
    return some;
  }

  private demanding(predicates: readonly Expression[]): Model {
    const statements = predicates.map((predicate) => ({ owner: this.root, predicate, links: [] }));
    return withStatements(this.model, this.root, statements);
  }
}
