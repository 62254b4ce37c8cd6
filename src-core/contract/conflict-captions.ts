import { grouped } from '../text/grouped';
import { type Conflict, entriesOf, type Repairs } from './conflict';

/** What stands above a conflict's statements. */
export function conflictCaption(conflict: Conflict): string {
  const count = entriesOf(conflict).length;
  const claim =
    count === 1
      ? 'This statement cannot hold'
      : `These ${grouped(count)} statements cannot hold together`;
  if (!conflict.isMinimal) return `${claim}. The search was cut short, so this may not be minimal.`;
  return `${claim}.`;
}

/** `isSupposed` is for a "why not?", where the model itself is consistent. */
export function repairsCaption({ repairs, isComplete }: Repairs, isSupposed = false): string {
  const gain = isSupposed ? 'makes it possible' : 'makes the model consistent';
  if (repairs.length > 0) return `${repairs.length > 1 ? 'Any one of these' : 'This'} ${gain}.`;
  return isComplete
    ? 'No single repair was found. The model may have a second conflict.'
    : 'No repair was found in the time allowed.';
}
