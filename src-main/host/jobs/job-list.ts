import type { JobName } from '@core/contract/jobs';
import type { Job } from './job';

const unavailable = (): never => {
  throw new Error('No engine.');
};

export const JOB_LIST: { readonly [Name in JobName]: Job<Name> } = {
  prepare: (_params, { model }) => void model(),
  check: unavailable,
  solutionLevel: unavailable,
  exportSmt: unavailable,
};
