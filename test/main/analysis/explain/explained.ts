import { suspectsOf } from '@core/contract/conflict';
import { explain } from '../../../../src-main/analysis/explain/explain';
import { findRepairs } from '../../../../src-main/analysis/explain/repairs';
import { compileText } from '../../../core/compile-text';

/** With time enough that nothing is cut short, however busy the machine. */
export async function explained(
  solver,
  text,
  { root = 'S', pins = [], milliseconds = 600_000 } = {},
) {
  const question = { compilation: compileText(text), root, pins };
  const options = { solver, signal: new AbortController().signal, milliseconds };
  const conflict = await explain(question, options);
  return { conflict, ...(await findRepairs(question, suspectsOf(conflict), options)) };
}
