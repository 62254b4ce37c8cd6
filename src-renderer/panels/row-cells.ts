import { readStep } from '@core/contract/instance-path';
import type { NamedValues } from '@core/contract/solution';
import type { Choice } from '../explore/standing';
import type { InstanceRow } from './instance-rows';

/** In characters. */
const CHIP_PADDING = 3;
const MAX_VALUES = 12;

/** The configurations that fit in `room` characters, in order; the pinned or elected one always. */
export function fittingConfigurations(choice: Choice, room: number): string[] {
  const { names, pinned, elected } = choice;
  const first = [pinned, elected, names[0]].find((name) => names.includes(name ?? ''));
  let left = room - (first?.length ?? 0) - 2 * CHIP_PADDING;
  return names.filter((name) => name === first || (left -= name.length + CHIP_PADDING) >= 0);
}

/** Its qualities or, where it has none, its other values. */
export function shownValues({ component, state }: InstanceRow): NamedValues {
  const values = state?.values ?? [];
  const qualities = values.filter(([name]) => {
    const member = component.members.get(readStep(name).member);
    return member?.kind === 'value' && member.role === 'quality';
  });
  return (qualities.length > 0 ? qualities : values).slice(0, MAX_VALUES);
}
