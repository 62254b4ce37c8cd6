import type { Problem } from '@core/syntax/problem';
import type { Span } from '@core/syntax/span';

/** Why there is no script, at a place in the declaration `owner`. */
export class Refusal extends Error {
  constructor(
    readonly owner: string,
    readonly problem: Problem,
  ) {
    super(problem.message);
  }
}

export type Refuse = (construct: string) => never;

export const DECLARATION_START: Span = { from: 0, to: 0 };

export function refuserAt(owner: string, { from, to }: Span = DECLARATION_START): Refuse {
  return (construct) => {
    const message = `The published encoding has no ${construct}. Use the exact encoding for this model.`;
    throw new Refusal(owner, { code: 'unsupported', message, from, to });
  };
}
