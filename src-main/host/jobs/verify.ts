import type { VerifyProgress } from '@core/contract/verify';
import { withPins } from '@core/model/pins';
import { progressText } from '@core/verify/captions';
import { verify as verifyRoot } from '../../analysis/verify/verify';
import { rootOf } from './check';
import type { Job } from './job';

const REPORT_MILLISECONDS = 100;

export const verify: Job<'verify'> = ({ root, pins }, context) => {
  const { solver, signal } = context;
  const model = withPins(context.model(), rootOf(context.model(), root).name, pins);
  let reportedAt = performance.now();
  function onProgress(progress: VerifyProgress): void {
    if (progress.done > 0 && performance.now() - reportedAt < REPORT_MILLISECONDS) return;
    reportedAt = performance.now();
    context.report({ stage: progressText(progress) });
  }
  return verifyRoot(model, root, { solver, signal, onProgress });
};
