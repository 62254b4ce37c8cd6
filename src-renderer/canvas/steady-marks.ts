import { computed, type ComputedRef } from 'vue';
import type { Mark } from '@core/diagram/marks';

/** Stays the same list while the marks look the same, so that Vue does not draw them again. */
export function steadyMarks(marksNow: () => Mark[]): ComputedRef<Mark[]> {
  return computed((last?: Mark[]) => {
    const marks = marksNow();
    return last && JSON.stringify(last) === JSON.stringify(marks) ? last : marks;
  });
}
