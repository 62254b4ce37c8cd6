import { and, implies, type Term, TRUE } from '../../smt/term';
import type { Linear, Unknowns } from './unknowns';

export interface Fact {
  readonly guard: Term;
  readonly claim: Term;
  /** The two together. */
  readonly term: Term;
}

/** A symbol's value, and the facts that this value makes true. */
export interface Settlement {
  readonly symbol: Term;
  readonly value: Term;
  readonly spent: readonly Fact[];
  /** What must hold in their place. */
  readonly provisos?: readonly Term[];
}

/** Splits an assertion into its smallest claims. */
export function factsOf(claim: Term, guard: Term = TRUE): Fact[] {
  const { operator, operands = [] } = claim;
  if (operator === 'and') return operands.flatMap((operand) => factsOf(operand, guard));
  if (operator === '=>') return factsOf(operands[1]!, and([guard, operands[0]!]));
  return claim === TRUE ? [] : [{ guard, claim, term: implies(guard, claim) }];
}

/** The left side minus the right, for a comparison of numbers under a guard that is known. */
export function sidesOf({ guard, claim }: Fact, unknowns: Unknowns): Linear | undefined {
  const [left, right] = claim.operands as [Term, Term];
  if (left.sort === 'Bool' || !unknowns.isKnown(guard)) return undefined;
  return unknowns.difference(left, right);
}
