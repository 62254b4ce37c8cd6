import type { Params } from '@core/contract/calls';
import { Layout } from '@core/layout/layout';
import { parseLayout } from '@core/layout/layout-file';
import { defaultRoots } from '@core/model/model';
import { FORMATS } from '../../export/formats';
import type { ExportRequest } from '../../export/request';
import { smtExport } from '../../export/smt-export';
import { Subject } from '../../export/subject';
import { rootOf } from './check';
import type { Job, JobContext } from './job';
import { requireSolution } from './shown-solutions';

export const exportSmt: Job<'exportSmt'> = ({ root, pins, ...options }, context) =>
  smtExport({ ...requestOf({ root, pins }, context), ...options });

export const exportModel: Job<'exportModel'> = ({ format, withSolution, ...params }, context) =>
  FORMATS[format]({ ...requestOf(params, context), withSolution });

function requestOf(
  { root, pins = [], solution, layout = '', timeoutSeconds = 0 }: Partial<Params<'exportModel'>>,
  context: JobContext,
): ExportRequest {
  const compilation = context.compilation();
  const { model } = compilation;
  const { solver, signal } = context;
  const means = { solver, signal, seconds: timeoutSeconds };
  const shown = solution === undefined ? undefined : requireSolution(solution);
  const roots = root === undefined ? defaultRoots(model) : [rootOf(model, root)];
  return {
    compilation,
    subjects: roots.map(({ name }) => new Subject(compilation, name, pins, () => means, shown)),
    layout: parseLayout(layout) ?? Layout.empty,
  };
}
