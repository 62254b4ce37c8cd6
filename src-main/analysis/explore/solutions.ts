import type { Expression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { withStatements } from '@core/model/pins';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { Rechecker } from '@core/solution/recheck';
import { abortedAnswer, withDeadline } from '../../smt/abort';
import { decide, type DecideOptions, type Verdict } from '../consistency/decide';
import type { Interval } from '../consistency/intervals';
import { Knowledge } from '../consistency/knowledge';
import { Reaches } from '../consistency/reach';
import { SummaryStore } from '../consistency/summary-store';

export type Consistent = Extract<Verdict, { kind: 'consistent' }>;

const BRIEF_MILLISECONDS = 2_000;
const BRIEF_TIMES_SLOWEST = 4;

/** For work that only refines an answer, and so gives up long before the timeout. */
export interface RefiningOptions extends DecideOptions {
  readonly milliseconds?: number;
}

/** Among those who seek the same solutions with other means. */
interface Shared {
  slowestMilliseconds: number;
  knowledge?: Knowledge;
  rechecker?: Rechecker;
}

interface Known {
  readonly verdict: Consistent;
  readonly evaluator: Evaluator;
}

/** The solutions of one root. Each that is found is kept, since it may answer a later question. */
export class Solutions {
  readonly options: DecideOptions;
  private readonly firstMeeting = new WeakMap<Expression, number>();

  constructor(
    readonly model: Model,
    readonly root: string,
    options: DecideOptions,
    private readonly found: Known[] = [],
    private readonly shared: Shared = { slowestMilliseconds: 0 },
  ) {
    this.options = { ...options, summaries: options.summaries ?? new SummaryStore() };
  }

  get known(): readonly Known[] {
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
    const known = this.knownWith(...predicates);
    if (known) return known;
    const { signal } = this.options;
    if (signal.aborted) return abortedAnswer(signal);
    const start = performance.now();
    const rechecker = (this.shared.rechecker ??= new Rechecker());
    const verdict = await decide(this.demanding(predicates), this.root, this.options, rechecker);
    // It may have seen a faulty solution.
    if (verdict.kind === 'unknown') this.shared.rechecker = undefined;
    if (verdict.kind !== 'unknown')
      this.shared.slowestMilliseconds = Math.max(
        this.shared.slowestMilliseconds,
        performance.now() - start,
      );
    return verdict.kind === 'consistent' ? this.add(verdict) : verdict;
  }

  knownWith(...predicates: Expression[]): Consistent | undefined {
    return this.found.findLast(({ evaluator }) =>
      predicates.every((predicate) => evaluator.holds(predicate)),
    )?.verdict;
  }

  /** Whether a known solution meets it. Asking again looks only at those found since. */
  isMet(predicate: Expression): boolean {
    let at = this.firstMeeting.get(predicate) ?? 0;
    while (at < this.found.length && !this.found[at]!.evaluator.holds(predicate)) at++;
    this.firstMeeting.set(predicate, at);
    return at < this.found.length;
  }

  /** Of a value, from its component's text alone. No solution is outside, though none may reach an end. */
  boundsOf(expression: Expression): Interval {
    const { model, root } = this;
    if (expression.kind !== 'value') return {};
    const { isClosed } = model.components.get(root)!;
    this.shared.knowledge ??= new Knowledge({ model, reaches: new Reaches(model), isClosed });
    const owner = model.components.get(expression.steps.at(-1)?.component ?? root)!;
    return this.shared.knowledge.boundsOf(owner).get(expression.key) ?? {};
  }

  /** The same solutions, known ones included, sought with other means. */
  using(options: DecideOptions): Solutions {
    return new Solutions(
      this.model,
      this.root,
      { ...this.options, ...options },
      this.found,
      this.shared,
    );
  }

  /** For an attempt at a shortcut, which may take a few times as long as any answer so far. */
  briefly(): Solutions {
    const milliseconds = BRIEF_MILLISECONDS + BRIEF_TIMES_SLOWEST * this.shared.slowestMilliseconds;
    return this.using(withinTime(this.options, milliseconds));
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

export function withinTime(options: DecideOptions, milliseconds: number): DecideOptions {
  return { ...options, signal: withDeadline(options.signal, milliseconds) };
}
