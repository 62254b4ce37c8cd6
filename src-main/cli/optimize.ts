import type { Goal } from '@core/contract/front';
import type { Diagnostic } from '@core/model/diagnostic';
import { valueJson } from '@core/model/value';
import { caveatsOf, countText, isComplete } from '@core/trade-offs/front-summary';
import { frontCsv } from '@core/trade-offs/front-csv';
import {
  type NamedObjective,
  ObjectiveError,
  readObjective,
  writtenObjectives,
} from '@core/trade-offs/objectives';
import { undeterminedUnder } from '@core/warnings/rests-on';
import type { DecideOptions } from '../analysis/consistency/decide';
import type { Settled } from '../analysis/explore/settle';
import { describePoint } from '../analysis/optimize/describe-point';
import { bestFirst } from '../analysis/optimize/design';
import { optimize as findFront } from '../analysis/optimize/optimize';
import { settleDesign } from '../analysis/optimize/settle-design';
import { analyseFiles, type Job, type RootReport } from './analyse-files';
import { colors } from './colors';
import type { ModelOptions, SolverOptions } from './common-options';
import { UsageError } from './exit';
import { DETAILS } from './show-design';
import { printable } from './show-diagnostic';
import { frontText } from './show-front';
import { solutionJson } from './show-solution';

interface OptimizeOptions extends ModelOptions, SolverOptions {
  /** Of `--minimize` and `--maximize`, in the order typed. */
  readonly goals: readonly Goal[];
  readonly csv?: boolean;
  readonly values?: boolean;
}

export function optimize(file: string, options: OptimizeOptions): Promise<void> {
  const isHeldBack = ({ code }: Diagnostic): boolean => code === 'undetermined';
  return analyseFiles([file], { ...options, isHeldBack }, async (job) => {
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
    if (objectives.length === 0) return undefined;
    const expressions = objectives.map(({ expression }) => expression);
    const { warnings, note } = undeterminedUnder(job.loaded.compilation, job.name, expressions);
    return { ...(await optimizeRoot(job, objectives, options, note)), diagnostics: warnings };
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
  note: string | undefined,
): Promise<RootReport> {
  const means = { solver, signal };
  let count = 0;
  const onDesign = (): void => showProgress(`${name}: ${++count} found…`);
  const { status, designs: found } = await findFront(model, name, objectives, {
    ...means,
    onDesign,
  });
  showProgress('');

  const designs = bestFirst(found, objectives);
  const caveats = caveatsOf(objectives, status, designs.length).concat(note ?? []);
  const details = async <Detail>(
    detailOf: (settled: Settled, means: DecideOptions) => Promise<Detail>,
  ): Promise<Detail[]> => {
    const all: Detail[] = [];
    for (const design of options.values ? designs : [])
      all.push(await detailOf(await settleDesign(model, objectives, design, means), means));
    return all;
  };
  const verdict = status.stoppedBy
    ? 'unknown'
    : status.isConsistent
      ? 'consistent'
      : 'inconsistent';

  if (options.json) {
    const added = await details(DETAILS.json);
    const entries = designs.map(({ vector, solution }, at) => ({
      objectives: vector.map(valueJson),
      ...(added[at] ?? solutionJson(solution, false)),
    }));
    const json = (): object => ({
      objectives: objectives.map(({ goal, text }) => ({ goal, text })),
      complete: isComplete(status),
      unbounded: status.unbounded.map((at) => objectives[at]!.text),
      notes: caveats,
      ...status.stoppedBy,
      ...(status.isUnproven ? { front: [], best: entries[0] } : { front: entries }),
    });
    return { verdict, json };
  }
  if (verdict === 'inconsistent') return { verdict };

  const points = designs.map(describePoint);
  const remark = countText(points, status) + (isComplete(status) ? '' : ', incomplete');
  if (options.csv) {
    const table = frontCsv(objectives, points, await details(DETAILS.csv));
    return { verdict, remark: `${remark}. ${caveats.join(' ')}`.trim(), text: () => table };
  }
  const trees = await details(DETAILS.text);
  const lines = [
    ...frontText(objectives, points),
    ...trees.map((tree, at) => `\n${colors.bold(`Point ${at + 1}`)}\n${tree}`),
    ...caveats.map((caveat) => colors.yellow(printable(caveat))),
  ];
  return { verdict, remark, text: () => lines.join('\n') };
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
