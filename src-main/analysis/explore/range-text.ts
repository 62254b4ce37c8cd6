import type { Value } from '@core/model/value';
import type { Extremum } from './extremum';
import { onlyValue, type Range } from './ranges';

/** Such as `2 to 7.5`, `≥ 0`, `> 0 and ≤ 5` or `any`. An end that was not found is a `?`. */
export function rangeText(range: Range, spell: (value: Value) => string): string {
  const { min, max } = range;
  const only = onlyValue(range);
  if (only) return spell(only);
  if (min.kind === 'unknown' && max.kind === 'unknown') return 'unknown';
  const number = (end: Extremum): string => ('value' in end ? spell(end.value) : '?');
  if ([min, max].every(({ kind }) => kind === 'attained' || kind === 'unknown'))
    return `${number(min)} to ${number(max)}`;
  const bound = (end: Extremum, strict: string, weak: string): string[] =>
    end.kind === 'unbounded' ? [] : [`${end.kind === 'open' ? strict : weak} ${number(end)}`];
  return [...bound(min, '>', '≥'), ...bound(max, '<', '≤')].join(' and ') || 'any';
}
