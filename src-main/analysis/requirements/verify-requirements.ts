import type { Finding } from '@core/contract/verify';
import type { Instance } from '@core/solution/instance';
import type { AnalysisContext } from '../verify/analysis';
import { GLANCE, STUDY } from './effort';
import { Inquiry } from './inquiry';
import { requirementSetOf } from './requirement-set';

/** The `requirements` result and, where that holds, `timing` and each `vacuity`. */
export async function* verifyRequirements(
  root: Instance,
  context: AnalysisContext,
): AsyncGenerator<Finding> {
  let isValid = true;
  const set = requirementSetOf(root, (diagnostic) => {
    isValid = false;
    context.report(diagnostic);
  });
  if (!isValid || set.requirements.length === 0) return;

  const inquiry = new Inquiry(set, context);
  const satisfiability = await inquiry.satisfiability();
  yield satisfiability;
  if (satisfiability.verdict !== 'holds') return;
  for (const allowance of [GLANCE, STUDY, Infinity]) {
    if (context.kinds.has('vacuity')) await inquiry.fireTriggers(allowance);
    if (context.kinds.has('timing')) await inquiry.seekDeadEnds(allowance);
  }
  if (context.kinds.has('timing')) yield inquiry.timing();
  yield* inquiry.vacuities();
}
