import { computed, type ComputedRef } from 'vue';

/** A computed that stays the same object while its JSON does, so that its readers can rest. */
export function steady<Value>(valueNow: () => Value): ComputedRef<Value> {
  return computed((last?: Value) => {
    const value = valueNow();
    return last && JSON.stringify(last) === JSON.stringify(value) ? last : value;
  });
}
