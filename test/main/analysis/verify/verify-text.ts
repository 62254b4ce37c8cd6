import { afterAll } from 'vitest';
import { verify } from '../../../../src-main/analysis/verify/verify';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';

export const solver = openSolver({ solver: process.env.SOLVER ?? 'auto' });
afterAll(() => solver.close());

/** Verifies the system `S` of a text. */
export function verifyText(text: string, options = {}) {
  return verify(validModel(text), 'S', {
    solver,
    signal: new AbortController().signal,
    ...options,
  });
}

/** One line a result, such as `timing fails R1 R2` or `[x=eco] vacuity R holds`. */
export function outline({ results }) {
  return results.map(({ kind, name, verdict, configurations, links, timed }) => {
    const choice = [
      ...configurations.map((pair) => pair.join('=')),
      ...links.map(({ provider, consumer }) => `${provider}>${consumer}`),
    ];
    const involved = timed?.conflicts.map((one) => one.involved.map(({ name }) => name).join(' '));
    const words = [choice.length > 0 && `[${choice}]`, kind, name, verdict, involved?.join(', ')];
    return words.filter(Boolean).join(' ');
  });
}
