import type { Model } from '@core/model/model';
import { type Clause, clausesOf, hasStatement, isPin } from './clauses';
import type { Inquiry } from './inquiry';
import { type MinimalSet, minimalSet, type Progress } from './minimal-set';
import { Relaxer } from './relaxer';

/** A search that cannot finish in time gives up once it has had this share of it. */
const PATIENCE = 0.05;

/** `model` must be inconsistent. */
export function minimalConflict(model: Model, inquiry: Inquiry): Promise<MinimalSet<Clause>> {
  const relaxer = new Relaxer(model, inquiry.root);
  async function clashes(clauses: readonly Clause[]): Promise<boolean | undefined> {
    const { kind } = await inquiry.decide(relaxer.keeping(clauses));
    return kind === 'unknown' ? undefined : kind === 'inconsistent';
  }
  function shouldStop({ questions, questionsToCome }: Progress): boolean {
    const { spent, isOver } = inquiry;
    return isOver || (spent > PATIENCE && spent * (1 + questionsToCome / questions) > 1);
  }
  return minimalSet(clausesOf(model, inquiry.root), clashes, { tierOf, shouldStop });
}

/** What goes first is the least welcome in a conflict: `closed`, and then what lies deepest. */
function tierOf(clause: Clause): number {
  if (!hasStatement(clause)) return 0;
  return isPin(clause) ? 2 : 1;
}
