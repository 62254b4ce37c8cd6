import type { Model, Objective } from '@core/model/model';
import { withPins } from '@core/model/pins';
import { readObjective } from '@core/trade-offs/objectives';
import { describePoint } from '../../analysis/optimize/describe-point';
import type { Design } from '../../analysis/optimize/design';
import { optimize } from '../../analysis/optimize/optimize';
import { settleDesign } from '../../analysis/optimize/settle-design';
import { rootOf } from './check';
import type { Job } from './job';
import { presentSolution } from './shown-solutions';

const REPORT_MILLISECONDS = 100;

/** Kept from its first point on, so that those of an unfinished front can be picked too. */
let latest:
  | { revision: number; model: Model; objectives: readonly Objective[]; designs: Design[] }
  | undefined;

export const front: Job<'front'> = async ({ root, pins, goals }, context) => {
  const { revision, solver, signal } = context;
  const compilation = context.compilation();
  const model = withPins(compilation.model, rootOf(compilation.model, root).name, pins);
  const objectives = goals.map((goal) => readObjective(compilation, root, goal));
  const designs: Design[] = [];
  latest = { revision, model, objectives, designs };

  let reported = 0;
  function report(): void {
    const points = designs.slice(reported).map((it, at) => describePoint(it, reported + at));
    reported = designs.length;
    if (points.length > 0) context.report({ stage: 'Optimising', points });
  }
  const timer = setInterval(report, REPORT_MILLISECONDS);
  try {
    const onDesign = (design: Design): void => void designs.push(design);
    const { status } = await optimize(model, root, objectives, { solver, signal, onDesign });
    report();
    return status;
  } finally {
    clearInterval(timer);
  }
};

export const frontPoint: Job<'frontPoint'> = async ({ id }, context) => {
  const { revision, solver, signal } = context;
  const design = latest?.revision === revision && latest.designs[id];
  if (!latest || !design) throw new Error('That point is no longer at hand. Optimise again.');
  const settled = await settleDesign(latest.model, latest.objectives, design, { solver, signal });
  return presentSolution(settled, context);
};
