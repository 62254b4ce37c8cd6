import type { Place } from '../layout/layout';
import type { Item } from './item';

/** What a gesture did, besides its text edits. */
export interface Outcome {
  /** Completes "Undo …". */
  readonly label: string;
  /** What it made, for the selection to follow. */
  readonly made?: readonly Item[];
  /** The instance that it added, which needs a position. */
  readonly instance?: Place;
  /** Of members that it copied or moved: whose position each takes. */
  readonly heirs?: readonly { readonly from: Partial<Place>; readonly to: Partial<Place> }[];
  /** A consequence that the architect may not expect. */
  readonly note?: string;
}
