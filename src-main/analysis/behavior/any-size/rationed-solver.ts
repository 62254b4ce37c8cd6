import type { Solver, Unknown } from '../../../smt/solver';

const USED_UP: Unknown = { kind: 'unknown', reason: 'solver-gave-up', detail: 'No query is left.' };

/** Takes only so many queries, and none after one that it could not answer in time. */
export function rationed(
  solver: Solver,
  { queries, millisecondsEach }: { queries: number; millisecondsEach: number },
): Solver {
  const lateness = new AbortController();
  let left = queries;
  return {
    label: solver.label,
    async solve(query, signal) {
      if (left-- <= 0) return USED_UP;
      const timer = setTimeout(() => lateness.abort(), millisecondsEach);
      const answer = await solver.solve(query, AbortSignal.any([signal, lateness.signal]));
      clearTimeout(timer);
      return answer;
    },
    close() {},
  };
}
