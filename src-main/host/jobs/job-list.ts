import type { JobName } from '@core/contract/jobs';
import { check, solutionLevel } from './check';
import { exportSmt } from './export-smt';
import type { Job } from './job';

export const JOB_LIST: { readonly [Name in JobName]: Job<Name> } = {
  prepare: (_params, { model }) => void model(),
  check,
  solutionLevel,
  exportSmt,
};
