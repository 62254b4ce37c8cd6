import { suspectsOf } from '@core/contract/conflict';
import { withPins } from '@core/model/pins';
import { decide } from '../../analysis/consistency/decide';
import { SummaryStore } from '../../analysis/consistency/summary-store';
import { allowanceOf } from '../../analysis/explain/allowance';
import { explain as findConflict } from '../../analysis/explain/explain';
import { findRepairs } from '../../analysis/explain/repairs';
import { groundworkOfCheck } from './check';
import type { Job } from './job';

/** The rest of the timeout is for winding up. */
const THOROUGH_SHARE = 0.8;

export const explain: Job<'explain'> = async (params, context) => {
  const { root, pins, isSupposed, timeoutSeconds, isThorough } = params;
  const { solver, signal } = context;
  const question = { compilation: context.compilation(), root, pins };
  let groundwork = groundworkOfCheck();
  if (isSupposed) {
    const model = withPins(question.compilation.model, root, pins);
    const [summaries, start] = [new SummaryStore(), performance.now()];
    const verdict = await decide(model, root, { solver, signal, summaries });
    groundwork = { summaries, verdictMilliseconds: performance.now() - start };
    if (verdict.kind === 'unknown') throw new Error(verdict.detail);
    if (verdict.kind === 'consistent') throw new Error('Nothing rules it out.');
  }

  const allowance = allowanceOf(
    timeoutSeconds,
    isThorough ? timeoutSeconds * THOROUGH_SHARE : undefined,
  );
  const tools = { solver, signal, isThorough, ...groundwork };
  const conflict = await findConflict(question, { ...tools, milliseconds: allowance.conflict });
  signal.throwIfAborted();
  context.report({ stage: 'Trying repairs', conflict });
  const found = await findRepairs(question, suspectsOf(conflict), {
    ...tools,
    milliseconds: allowance.repairs,
  });
  // To take back what was only supposed repairs nothing.
  const supposed = isSupposed ? pins.at(-1) : undefined;
  return { ...found, repairs: found.repairs.filter(({ pin }) => !pin || pin !== supposed) };
};
