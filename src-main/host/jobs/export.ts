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

/** A script travels through the page, whose messages are limited in size. */
const MOST_MEGABYTES = 100;

export const exportSmt: Job<'exportSmt'> = (params, context) => {
  const { encoding, mostMegabytes = MOST_MEGABYTES, ...question } = params;
  return smtExport({ ...requestOf(question, context), encoding, mostMegabytes });
};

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
