import type { Content } from '@core/markup/element';
import { warningsOf } from '@core/warnings/warnings';
import { placeText } from '../places';
import type { Subject } from '../subject';
import { muted, note, table } from './parts';

const MOST_WARNINGS = 100;

export function warningsSection({ compilation, root }: Subject): Content {
  const warnings = [...compilation.diagnostics, ...warningsOf(compilation, [root])];
  const rows = warnings
    .slice(0, MOST_WARNINGS)
    .map((warning) => [warning.message, muted(placeText(compilation, warning))]);
  const rest = warnings.length - rows.length;
  return (
    rows.length > 0 && [
      table(['Warning', 'Place'], rows),
      rest > 0 && note(`There are ${rest} more.`),
    ]
  );
}
