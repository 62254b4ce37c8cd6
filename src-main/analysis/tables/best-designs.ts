import { blend, type Cap, capsAmong } from './blend';
import type { Circuit } from './circuit';
import { over, plus, times } from './arithmetic';
import type { Gate } from './gate';
import type { Pace } from './pace';
import { schedule } from './schedule';
import { sweep } from './sweep';

export interface Task {
  readonly circuit: Circuit;
  readonly optionCounts: readonly number[];
  readonly demands: readonly Gate[];
  readonly goals: readonly Gate[];
}

const GLANCE_ROWS = 24;
/** How far short of its bound a goal is first sought, as parts of its span. */
const SHORTFALLS = [16_384, 4_096, 2_048, 1_024, 512, 256, 64, 16];

/** The options of one design for each Pareto-optimal vector of the goals. */
export async function bestDesigns(task: Task, pace: Pace): Promise<number[][]> {
  const caps = capsAmong(task.circuit, task.demands);
  if (task.goals.length === 0) return anyDesign(task, caps, pace);
  const near = task.goals.length === 1 && caps.length > 0 ? await nearBound(task, caps, pace) : [];
  return near.length > 0
    ? near
    : (await sweep(schedule(task, []), task.optionCounts, pace)).designs;
}

/** A few rows of each table usually hold a design. */
async function anyDesign(task: Task, caps: readonly Cap[], pace: Pace): Promise<number[][]> {
  const blended = caps.length > 1 ? blend(task.circuit, caps) : undefined;
  const stages = schedule(task, blended ? [gateOf(task, blended)] : []);
  const glance = await sweep(stages, task.optionCounts, pace, GLANCE_ROWS);
  if (glance.isComplete || glance.designs.length > 0) return glance.designs;
  return (await sweep(stages, task.optionCounts, pace)).designs;
}

/** Demands ever less of the one goal, starting at its bound, where the tables are smallest. */
async function nearBound(task: Task, caps: readonly Cap[], pace: Pace): Promise<number[][]> {
  const { circuit, demands, goals, optionCounts } = task;
  const loss = circuit.sum([[-1, goals[0]!]]);
  const blended = blend(circuit, [{ total: loss, most: 0 }, ...caps]);
  if (!blended?.firstWeight) return [];
  const leastLoss = over(plus(blended.total.low, times(-1, blended.most)), blended.firstWeight);
  const span = plus(loss.high, times(-1, loss.low));

  for (const parts of SHORTFALLS) {
    const most = plus(leastLoss, over(span, parts));
    const implied = {
      total: blended.total,
      most: plus(blended.most, times(blended.firstWeight, most)),
    };
    const demanding = { ...task, demands: [...demands, gateOf(task, { total: loss, most })] };
    const { designs } = await sweep(
      schedule(demanding, [gateOf(task, implied)]),
      optionCounts,
      pace,
    );
    if (designs.length > 0) return designs;
  }
  return [];
}

function gateOf({ circuit }: Task, { total, most }: Cap): Gate {
  return circuit.compare(total, '<=', circuit.constant(most));
}
