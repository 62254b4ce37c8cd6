import type { Site, StatementItem } from '../edits/item';
import type { TextEdit } from '../model/diagnostic';
import type { Location } from '../model/model';
import type { Pin } from '../model/pins';

/** Statements that cannot hold together. */
export interface Conflict {
  /** False if the search was cut short, so that some of them may be beside the point. */
  readonly isMinimal: boolean;
  /** What clashes, in sentences; never empty, and the plainest comes first. */
  readonly findings: readonly string[];
  readonly groups: readonly ConflictGroup[];
}

/** The part of a conflict that stands in one body: `component` may also be a port type. */
export interface ConflictGroup extends Site {
  /** Such as `detect as accurate`. */
  readonly title: string;
  /** Paths of the first instances that the statements hold in. */
  readonly instances: readonly string[];
  /** From the root to the first of them that the conflict is about. */
  readonly way: readonly { readonly step: string; readonly component: string }[];
  readonly entries: readonly ConflictEntry[];
}

export interface ConflictEntry {
  /** Names it to `findRepairs`, for the same text and pins. */
  readonly id: number;
  readonly kind: 'statement' | 'pin' | 'closed';
  readonly text: string;
  /** That of a named constraint. */
  readonly name?: string;
  readonly sentence: string;
  /** From the root: the instances that it holds in, and what it names there. */
  readonly paths: readonly string[];
  /** Absent for a pin. */
  readonly location?: Location;
  readonly item?: StatementItem;
}

/** One change, with which the model was found consistent. */
export interface Repair {
  readonly kind: 'change' | 'link' | 'drop' | 'unpin';
  /** Such as `Raise 900 to 960`. */
  readonly title: string;
  /** Says where: `in cpu.mips = 900 of board`. */
  readonly detail: string;
  readonly location?: Location;
  readonly edits: readonly TextEdit[];
  /** The pin to take away. */
  readonly pin?: Pin;
}

export interface Repairs {
  /** The likeliest first. */
  readonly repairs: readonly Repair[];
  /** False if time ran out before every candidate was tried. */
  readonly isComplete: boolean;
}

/** What the search for repairs needs to know of a conflict. */
export interface Suspects {
  readonly ids: readonly number[];
}

export function suspectsOf(conflict: Conflict): Suspects {
  return { ids: entriesOf(conflict).map(({ id }) => id) };
}

export function entriesOf({ groups }: Conflict): ConflictEntry[] {
  return groups.flatMap(({ entries }) => entries);
}
