import type Fraction from 'fraction.js';
import type { Repair } from '@core/contract/conflict';
import { clausesOf, hasStatement } from './clauses';
import { SHARE_OF_A_QUESTION } from './inquiry';
import { changeOf } from './nearest-change';
import type { Evidence } from './lead';
import { type Numeral, numeralsIn } from './numerals';
import { type Overdraft, overdraftOf } from './overdrafts';
import type { Trial } from './trial';
import type { WideBound } from './wide-bounds';

/** In per cent. With none to spare, a mapping may be too hard to find or to rule out. */
const ROOM = [0, 2, 10];
const VERDICTS_FOR_A_TRIAL = 3;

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

/** Raises one number of the offers by just enough to cover the need. */
export async function overdraftRepairs(
  trial: Trial,
  evidence: Evidence,
  overdraft: Overdraft,
): Promise<Repair[]> {
  const { need, offer, offers, offering, portType, field } = overdraft;
  const numeral = offering
    .filter(hasStatement)
    .flatMap((clause) => numeralsIn(evidence, clause))
    .find(({ value }) => offers.some((most) => most.equals(value)));
  const gain = numeral && (offers.length > 1 ? gainOf(trial, numeral, overdraft) : 1);
  if (!gain) return [];
  const lacking = need.value.sub(offer).div(gain);
  const isWhole = evidence.model.portTypes.get(portType)!.fields.get(field)!.sort === 'integer';
  const share = Math.min(SHARE_OF_A_QUESTION * 2, trial.inquiry.worth(VERDICTS_FOR_A_TRIAL));
  for (const room of ROOM) {
    const to = numeral.value.add(lacking).mul(100 + room, 100);
    const repair = changeOf(numeral, isWhole ? to.ceil() : to);
    if (await trial.solve(repair.edits, undefined, share)) return [repair];
    if (!trial.hasDoubts) break;
  }
  return [];
}

/** By how much the total offer follows the number, which may stand for many providers. */
function gainOf(trial: Trial, numeral: Numeral, { offer }: Overdraft): Fraction | undefined {
  const { root } = trial.question;
  const lowered = trial.modelAfter(changeOf(numeral, numeral.value.sub(1)).edits);
  const worse = lowered && overdraftOf(lowered, root, clausesOf(lowered, root));
  return worse?.offer.lt(offer) ? offer.sub(worse.offer) : undefined;
}
