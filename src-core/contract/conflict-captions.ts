import { type Conflict, type Repairs, suspectsOf } from './conflict';

/** What stands above a conflict's statements. */
export function conflictCaption(conflict: Conflict): string {
  const count = suspectsOf(conflict).ids.length;
  const claim =
    count === 1
      ? 'This statement cannot hold'
      : `These ${count.toLocaleString('en')} statements cannot hold together`;
  if (!conflict.isMinimal) return `${claim}. The search was cut short, so this may not be minimal.`;
  return count === 1 ? `${claim}.` : `${claim}, and each plays a part.`;
}

export function repairsCaption({ repairs, isComplete }: Repairs): string {
  if (repairs.length > 1) return 'Any one of these makes the model consistent.';
  if (repairs.length === 1) return 'This makes the model consistent.';
  return isComplete
    ? 'No single repair was found. The model may have a second conflict.'
    : 'No repair was found in the time allowed.';
}
