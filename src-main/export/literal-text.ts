import { exactText, type Value } from '@core/model/value';
import type { Sort } from '@core/model/value-type';
import { ExportRefusal } from './request';

/** A value as QRML spells it. */
export function literalText(value: Value, sort: Sort): string {
  if (sort !== 'string') return exactText(value);
  if (/[\r\n]/.test(String(value)))
    throw new ExportRefusal('A QRML string cannot hold a line break.');
  return `"${String(value).replace(/["\\]/g, '\\$&')}"`;
}
