import type { JobName } from '@core/contract/jobs';
import { budgets } from './budgets';
import { check, nextSolution } from './check';
import { explain } from './explain';
import { explore } from './explore';
import { exportSmt } from './export-smt';
import { front, frontPoint } from './front';
import type { Job } from './job';
import { solutionLevels } from './shown-solutions';

export const JOB_LIST: { readonly [Name in JobName]: Job<Name> } = {
  prepare: (_params, { model }) => void model(),
  check,
  nextSolution,
  solutionLevels,
  budgets,
  explain,
  explore,
  front,
  frontPoint,
  exportSmt,
};
