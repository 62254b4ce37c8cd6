import type { Model } from '@core/model/model';
import { clausesOf } from './clauses';
import type { Question } from './explain';
import type { Inquiry } from './inquiry';
import { type Overdraft, overdraftOf } from './overdrafts';
import { type WideBound, wideBoundsOf } from './wide-bounds';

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
