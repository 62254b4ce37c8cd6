import type { ExportFormat } from '@core/contract/exports';
import { diagramExport } from './diagram-export';
import { qrmlExport } from './qrml-export';
import { reportExport } from './report/report-export';
import type { ExportRequest } from './request';
import { smtExport } from './smt-export';
import { uppaalExport } from './uppaal/uppaal-export';

/** Each gives the text of a file, or throws an `ExportRefusal`. */
export const FORMATS: Record<ExportFormat, (request: ExportRequest) => string | Promise<string>> = {
  smt2: smtExport,
  qrml: qrmlExport,
  svg: diagramExport,
  html: reportExport,
  uppaal: uppaalExport,
};
