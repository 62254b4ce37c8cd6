import type { Goal } from '@core/contract/front';
import { caveatsOf, countText, isComplete } from '@core/trade-offs/front-summary';
import { frontCsv } from '@core/trade-offs/front-csv';
import {
  type NamedObjective,
  ObjectiveError,
  readObjective,
  writtenObjectives,
} from '@core/trade-offs/objectives';
import { describePoint } from '../analysis/optimize/describe-point';
import { bestFirst } from '../analysis/optimize/design';
import { optimize as findFront } from '../analysis/optimize/optimize';
import { analyseFiles, type Job, type RootReport } from './analyse-files';
import { colors } from './colors';
import type { ModelOptions, SolverOptions } from './common-options';
import { UsageError } from './exit';
import { printable } from './show-diagnostic';
import { designJson, frontText, valuesOf } from './show-front';

interface OptimizeOptions extends ModelOptions, SolverOptions {
  /** Of `--minimize` and `--maximize`, in the order typed. */
  readonly goals: readonly Goal[];
  readonly csv?: boolean;
  readonly values?: boolean;
}

export function optimize(file: string, options: OptimizeOptions): Promise<void> {
  return analyseFiles([file], options, async (job) => {
    const { roots } = job.loaded;
    const objectivesOf = (name: string): NamedObjective[] => objectivesFor(job, name, options);
    const optimised = roots.filter(({ name }) => objectivesOf(name).length > 0);
    if (optimised.length === 0) {
      const subject = roots.length === 1 ? `'${job.name}' has no` : 'No root has an';
      throw new UsageError(
        `${subject} objective. Write 'minimize' or 'maximize' in the model, or give --minimize or --maximize.`,
      );
    }
    if (options.csv && optimised.length > 1)
      throw new UsageError('A table holds the front of one root. Choose one with --root.');
    const objectives = objectivesOf(job.name);
    return objectives.length > 0 ? optimizeRoot(job, objectives, options) : undefined;
  });
}

function objectivesFor(
  { loaded }: Job,
  root: string,
  { goals }: OptimizeOptions,
): NamedObjective[] {
  if (goals.length === 0) return writtenObjectives(loaded.compilation, root);
  try {
    return goals.map((goal) => readObjective(loaded.compilation, root, goal));
  } catch (error) {
    if (!(error instanceof ObjectiveError)) throw error;
    const advice = loaded.roots.length > 1 ? ' Choose one root with --root.' : '';
    throw new UsageError(printable(error.message) + advice);
  }
}

async function optimizeRoot(
  { model, name, solver, signal }: Job,
  objectives: readonly NamedObjective[],
  options: OptimizeOptions,
): Promise<RootReport> {
  let count = 0;
  const onDesign = (): void => showProgress(`${name}: ${++count} found…`);
  const front = await findFront(model, name, objectives, { solver, signal, onDesign });
  showProgress('');
  const { status } = front;
  const designs = bestFirst(front.designs, objectives);
  const points = designs.map(describePoint);
  const caveats = caveatsOf(objectives, status, points.length);
  const entries = (): object[] => designs.map((design) => designJson(design, !!options.values));
  const json = (): object => ({
    objectives: objectives.map(({ goal, text }) => ({ goal, text })),
    complete: isComplete(status),
    unbounded: status.unbounded.map((at) => objectives[at]!.text),
    notes: caveats,
    ...status.stoppedBy,
    ...(status.isUnproven ? { front: [], best: entries()[0] } : { front: entries() }),
  });
  if (status.isConsistent === false) return { verdict: 'inconsistent', json };

  const verdict = status.stoppedBy ? 'unknown' : 'consistent';
  const remark = countText(points, status) + (isComplete(status) ? '' : ', incomplete');
  if (options.csv) {
    const values = options.values ? designs.map(valuesOf) : [];
    const text = (): string => frontCsv(objectives, points, values);
    return { verdict, remark: `${remark}. ${caveats.join(' ')}`.trim(), text };
  }
  const text = (): string => {
    const table = frontText(objectives, points, options.values ? designs : []);
    return [...table, ...caveats.map((caveat) => colors.yellow(printable(caveat)))].join('\n');
  };
  return { verdict, remark, json, text };
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
