import { LIMITS } from '../limits';
import type { Span } from '../syntax/span';
import type { Expression, LinkExpression, Place } from './expression';
import type { Report } from './report';
import type { Binder, Scope } from './scope';

/** What a binder runs over. */
export interface BinderArray {
  readonly place: Place;
  readonly size: number;
  /** Set where the binder stays open, over a `[*]` array in behaviour: its unique name. */
  readonly openAs?: string;
}

/** The state of checking one declaration, in which the scope moves with the syntax. */
export class CheckContext {
  /** The port whose block is being checked. */
  port?: Place;
  /** Set in text that stands for nothing, such as a `forall` over no elements. */
  isSkipped = false;
  /** Where the current atom is among the elements of its `[...]`. */
  spread?: { readonly position: number; count?: number };
  linkPosition: 'always' | 'choice' | 'forbidden' = 'forbidden';
  /** Those of the current statement. */
  links: LinkExpression[] = [];
  readonly binderValues = new Map<Binder, number>();
  readonly binderArrays = new Map<Binder, BinderArray>();
  /** What is being checked, which decides whether signals, variables and locations may be read. */
  subject: 'design' | 'requirement' | 'behavior' = 'design';
  terms = 0;
  /** The enclosing repetitions that have only just begun: the outermost, and their rounds in all. */
  private begun?: { readonly syntax: Span; readonly rounds: number };
  private readonly skipped = new Set<Span>();

  constructor(
    public scope: Scope,
    readonly report: Report,
  ) {}

  withLinks<Result>(position: CheckContext['linkPosition'], check: () => Result): Result {
    const outer = this.linkPosition;
    if (outer !== 'forbidden') this.linkPosition = position;
    const result = check();
    this.linkPosition = outer;
    return result;
  }

  /** Checks names and types, once, in text whose indices need not be in range. */
  skip(syntax: Span, check: () => unknown): void {
    if (this.skipped.has(syntax)) return;
    this.skipped.add(syntax);
    const outer = this.isSkipped;
    this.isSkipped = true;
    check();
    this.isSkipped = outer;
  }

  /** Checks `syntax` for each of `count` elements; gives nothing after an error. */
  repeat(
    syntax: Span,
    count: number,
    check: (position: number) => Expression | undefined,
    results: Expression[] = [],
  ): Expression[] | undefined {
    if (count === 0) this.skip(syntax, () => check(0));
    const [first, termsBefore, begun] = [results.length, this.terms, this.begun];
    const whole = { syntax: begun?.syntax ?? syntax, rounds: (begun?.rounds ?? 1) * count };
    for (
      let position = first;
      position < (this.isSkipped ? Math.min(count, 1) : count);
      position++
    ) {
      this.begun = position === first ? whole : undefined;
      const result = check(position);
      this.begun = begun;
      if (!result) return undefined;
      results.push(result);
      // The forecast gives a quick refusal; halved, it spares bodies that shrink along the way.
      const forecast = ((this.terms - termsBefore) / (position - first + 1)) * whole.rounds;
      if (Math.max(this.terms, forecast / 2) > LIMITS.expandedTerms) {
        const most = LIMITS.expandedTerms.toLocaleString('en');
        return this.report(
          'limit',
          `Written out, this declaration has over ${most} terms.`,
          whole.syntax,
        );
      }
    }
    return results;
  }

  /** Checks an atom, or an argument of an aggregate, once for each element of its `[...]`. */
  spreadOut(syntax: Span, check: () => Expression | undefined): Expression[] | undefined {
    const outer = this.spread;
    const linkCount = this.links.length;
    const spread: CheckContext['spread'] = { position: 0 };
    this.spread = spread;
    const first = check();
    let results = first && [first];
    if (results && spread.count === 0) {
      this.links.length = linkCount;
      results = [];
    } else if (results && spread.count !== undefined) {
      const checkAt = (position: number): Expression | undefined => {
        this.spread = { position, count: spread.count };
        return check();
      };
      results = this.repeat(syntax, spread.count, checkAt, results);
    }
    this.spread = outer;
    return results;
  }
}
