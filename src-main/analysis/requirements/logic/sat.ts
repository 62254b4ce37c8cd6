import { Undecided } from '../effort';

/** Twice a variable, plus one if it is negated. */
export type Literal = number;

type Clause = Literal[];

const MOST_CONFLICTS = 50_000;
const RECENT_CLAUSES = 8;
const [UNSET, TRUE, FALSE] = [0, 1, 2];

export function opposite(literal: Literal): Literal {
  return literal ^ 1;
}

/**
 * A small clause-learning solver. One run through the requirements asks thousands of easy
 * questions, each near the last answer, and the trip to an SMT solver would be all of their cost.
 */
export class Sat {
  /** By literal. */
  private readonly states: number[] = [];
  private readonly watchers: Clause[][] = [];
  /** By variable. */
  private readonly levels: number[] = [];
  private readonly reasons: (Clause | undefined)[] = [];
  private readonly trail: Literal[] = [];
  private readonly levelStarts: number[] = [];
  private readonly learnt: Clause[] = [];
  private propagated = 0;
  private nextFree = 0;
  private isContradictory = false;

  /** Gives the positive literal of a new variable. */
  addVariable(): Literal {
    this.watchers.push([], []);
    this.levels.push(0);
    this.reasons.push(undefined);
    return this.states.push(UNSET, UNSET) - 2;
  }

  addClause(literals: readonly Literal[]): void {
    this.backtrack(0);
    if (literals.some((literal) => this.holds(literal))) return;
    const open = [...new Set(literals)].filter((literal) => this.states[literal] === UNSET);
    if (open.length === 0) this.isContradictory = true;
    else if (open.length === 1) this.assign(open[0]!, undefined);
    else this.watch(open);
  }

  /** In the assignment that `solve` has just found. */
  holds(literal: Literal): boolean {
    return this.states[literal] === TRUE;
  }

  /** Gives nothing if the assumptions can hold, and else some of them that cannot. */
  solve(
    assumptions: readonly Literal[],
    prefers: (variable: number) => boolean,
  ): Literal[] | undefined {
    this.backtrack(0);
    for (let conflicts = 0; !this.isContradictory;) {
      const conflict = this.propagate();
      if (conflict) {
        this.learn(conflict);
        if (++conflicts > MOST_CONFLICTS)
          throw new Undecided('The predicates are too hard to solve.');
        continue;
      }
      const next = assumptions[this.levelStarts.length] ?? this.decision(prefers);
      if (next === undefined) return undefined;
      if (this.states[next] === FALSE) return this.assumptionsBehind(next);
      this.levelStarts.push(this.trail.length);
      if (this.states[next] === UNSET) this.assign(next, undefined);
    }
    return [];
  }

  private decision(prefers: (variable: number) => boolean): Literal | undefined {
    const { states, learnt } = this;
    let free: Literal | undefined;
    for (let back = 1; back <= Math.min(RECENT_CLAUSES, learnt.length); back++)
      free ??= learnt.at(-back)!.find((literal) => states[literal] === UNSET);
    while (states[this.nextFree]) this.nextFree += 2;
    if (this.nextFree >= states.length) return undefined;
    const variable = (free ?? this.nextFree) >> 1;
    return 2 * variable + (prefers(variable) ? 0 : 1);
  }

  private assign(literal: Literal, reason: Clause | undefined): void {
    this.states[literal] = TRUE;
    this.states[literal ^ 1] = FALSE;
    this.levels[literal >> 1] = this.levelStarts.length;
    this.reasons[literal >> 1] = reason;
    this.trail.push(literal);
  }

  private watch(clause: Clause): void {
    this.watchers[clause[0]!]!.push(clause);
    this.watchers[clause[1]!]!.push(clause);
  }

  /** Gives a clause that has become false. */
  private propagate(): Clause | undefined {
    const { states, trail, watchers } = this;
    let conflict: Clause | undefined;
    while (!conflict && this.propagated < trail.length) {
      const falsified = trail[this.propagated++]! ^ 1;
      const clauses = watchers[falsified]!;
      let kept = 0;
      for (const clause of clauses) {
        if (clause[0] === falsified) {
          clause[0] = clause[1]!;
          clause[1] = falsified;
        }
        const other = clause[0]!;
        if (!conflict && states[other] !== TRUE) {
          if (this.rewatch(clause)) continue;
          if (states[other] === FALSE) conflict = clause;
          else this.assign(other, clause);
        }
        clauses[kept++] = clause;
      }
      if (kept < clauses.length) clauses.length = kept;
    }
    return conflict;
  }

  private rewatch(clause: Clause): boolean {
    for (let at = 2; at < clause.length; at++) {
      const literal = clause[at]!;
      if (this.states[literal] === FALSE) continue;
      clause[at] = clause[1]!;
      clause[1] = literal;
      this.watchers[literal]!.push(clause);
      return true;
    }
    return false;
  }

  /** Resolves back to the first unique implication point, and jumps to where that is implied. */
  private learn(conflict: Clause): void {
    const { levels, trail } = this;
    const level = this.levelStarts.length;
    if (level === 0) {
      this.isContradictory = true;
      return;
    }
    const seen = new Set<number>();
    const earlier: Literal[] = [];
    let [reason, open, at] = [conflict, 0, trail.length];
    do {
      for (const literal of reason) {
        if (seen.has(literal >> 1) || levels[literal >> 1] === 0) continue;
        seen.add(literal >> 1);
        if (levels[literal >> 1] === level) open++;
        else earlier.push(literal);
      }
      do at--;
      while (!seen.has(trail[at]! >> 1));
      reason = this.reasons[trail[at]! >> 1]!;
    } while (--open > 0);

    earlier.sort((a, b) => levels[b >> 1]! - levels[a >> 1]!);
    const clause = [trail[at]! ^ 1, ...earlier];
    this.backtrack(earlier.length > 0 ? levels[earlier[0]! >> 1]! : 0);
    if (earlier.length > 0) this.watch(clause);
    this.learnt.push(clause);
    this.assign(clause[0]!, clause);
  }

  private assumptionsBehind(failed: Literal): Literal[] {
    const core = [failed];
    const variables = new Set([failed >> 1]);
    for (const variable of variables) {
      if (this.levels[variable] === 0) continue;
      const reason = this.reasons[variable];
      if (reason) for (const literal of reason) variables.add(literal >> 1);
      else core.push(2 * variable + (this.holds(2 * variable) ? 0 : 1));
    }
    return core;
  }

  private backtrack(level: number): void {
    const { states, trail } = this;
    const start = this.levelStarts[level];
    if (start === undefined) return;
    while (trail.length > start) {
      const literal = trail.pop()!;
      states[literal] = states[literal ^ 1] = UNSET;
    }
    this.levelStarts.length = level;
    this.propagated = start;
    this.nextFree = 0;
  }
}
