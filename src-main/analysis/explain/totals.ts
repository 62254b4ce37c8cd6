import type { Model } from '@core/model/model';
import { type Clause, clausesOf } from './clauses';
import type { Question } from './explain';
import type { Inquiry } from './inquiry';
import { type Overdraft, overdraftOf } from './overdrafts';
import { repeatedBoundsIn, type WideBound, wideBoundsOf } from './wide-bounds';

/** Totals over many parts that miss their mark. They are measured without a solver, which would be slow. */
export interface Totals {
  readonly overdraft?: Overdraft;
  /** Empty where there is an overdraft. */
  readonly bounds: readonly WideBound[];
}

const known = new WeakMap<Question, Totals>();

/** The conflict and its repairs both ask. */
export async function totalsOf(
  question: Question,
  model: Model,
  inquiry: Inquiry,
): Promise<Totals> {
  if (!known.has(question)) {
    const overdraft = overdraftOf(model, question.root, clausesOf(model, question.root));
    known.set(question, { overdraft, bounds: overdraft ? [] : await wideBoundsOf(model, inquiry) });
  }
  return known.get(question)!;
}

/** Once the conflict is known, its own bounds are measured if no other total has been. */
export async function totalsIn(
  conflict: readonly Clause[],
  question: Question,
  model: Model,
  inquiry: Inquiry,
): Promise<Totals> {
  const totals = await totalsOf(question, model, inquiry);
  if (totals.overdraft || totals.bounds.length > 0) return totals;
  known.set(question, { bounds: await repeatedBoundsIn(model, inquiry, conflict) });
  return known.get(question)!;
}
