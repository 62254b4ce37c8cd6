import type { Repair } from '@core/contract/conflict';
import { hasStatement } from './clauses';
import { changeOf } from './nearest-change';
import type { Evidence } from './lead';
import { numeralsIn } from './numerals';
import type { Overdraft } from './overdrafts';
import type { Trial } from './trial';
import type { WideBound } from './wide-bounds';

/** Moves a bound to the best design, which is rechecked against the changed text. */
export function wideRepairs(trial: Trial, evidence: Evidence, bound: WideBound): Repair[] {
  const { clause, total, goal, isStrict, limit, best, witness } = bound;
  const numeral = numeralsIn(evidence, clause).findLast(({ value }) => value.equals(limit));
  if (!numeral) return [];
  const step = total.sort === 'integer' ? '1' : '0.001';
  const beyond = goal === 'minimize' ? best.add(step) : best.sub(step);
  const repair = changeOf(numeral, isStrict ? beyond : best);
  return trial.accepts(repair.edits, witness) ? [repair] : [];
}

/** Raises one provider's offer by what is lacking. */
export async function overdraftRepairs(
  trial: Trial,
  evidence: Evidence,
  { need, offer, offers, offering }: Overdraft,
): Promise<Repair[]> {
  const numeral = offering
    .filter(hasStatement)
    .flatMap((clause) => numeralsIn(evidence, clause))
    .find(({ value }) => offers.some((most) => most.equals(value)));
  const repair = numeral && changeOf(numeral, numeral.value.add(need.value).sub(offer));
  return repair && (await trial.solve(repair.edits, undefined, 1)) ? [repair] : [];
}
