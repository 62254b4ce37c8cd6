import type { Logic } from './solver';

/**
 * The logic in which a solver that is set to `current` should take a query in `needed`. Sorts
 * accumulate, which saves resets; linearity does not, since it decides which procedures run.
 */
export function sharedLogic(current: Logic | undefined, needed: Logic): Logic {
  if (current === undefined || current === 'QF_UF' || current === needed) return needed;
  if (needed === 'QF_UF') return current;
  if (isNonlinear(current) !== isNonlinear(needed)) return needed;
  return isNonlinear(needed) ? needed : 'QF_LIRA';
}

export function isNonlinear(logic: Logic): boolean {
  return logic.startsWith('QF_N');
}
