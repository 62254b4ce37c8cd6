import type { ShownValue } from '@core/contract/solution';
import { exactText, roundedText, type Value } from '@core/model/value';
import type { Extremum } from './extremum';
import { type Freedom, freedomText } from './freedom';
import { rangeText } from './range-text';
import { onlyValue, type Range } from './ranges';

/** A value of a solution or, if it is free, what it can be. */
export function shownValue(value: Value, freedom?: Freedom): ShownValue {
  if (!freedom) return { text: roundedText(value), exact: exactText(value) };
  if (freedom.kind === 'range') return shownRange(freedom);
  const text = freedomText(freedom, value, roundedText);
  return { text, exact: freedomText(freedom, value, exactText), free: {} };
}

export function shownRange(range: Range): ShownValue {
  const only = onlyValue(range);
  if (only) return shownValue(only);
  const end = (it: Extremum): string | undefined =>
    'value' in it ? exactText(it.value) : undefined;
  return {
    text: rangeText(range, roundedText),
    exact: rangeText(range, exactText),
    free: { min: end(range.min), max: end(range.max) },
  };
}

/** The most that a delegated offer could give. */
export function shownCapacity(value: Value, freedom: Freedom): ShownValue {
  const isCapped = freedom.kind === 'range' && freedom.max.kind === 'attained';
  return isCapped ? shownValue(freedom.max.value) : shownValue(value, freedom);
}
