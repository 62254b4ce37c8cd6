import type { JobName } from '@core/contract/jobs';
import { check, nextSolution } from './check';
import { explain } from './explain';
import { explore } from './explore';
import { front, frontPoint } from './front';
import { exportModel, exportSmt } from './export';
import type { Job } from './job';
import { budgets, solutionLevels } from './shown-solutions';
import { runnableDesign } from './simulation';
import { verify } from './verify';

export const JOB_LIST: { readonly [Name in JobName]: Job<Name> } = {
  prepare: (_params, { model }) => void model(),
  check,
  nextSolution,
  solutionLevels,
  budgets,
  explain,
  explore,
  verify,
  front,
  frontPoint,
  runnableDesign,
  exportSmt,
  exportModel,
};
