import { count } from './description';

/** `SEEDS=5000-9000 npx vitest run FILE` tries other models than the usual ones. */
export function seedsOf(usual: number): number[] {
  const [first, last] = process.env.SEEDS?.split('-').map(Number) ?? [1, usual];
  return count((last ?? first) - first + 1).map((offset) => first + offset);
}
