import type { PortDirection, ValueMember } from '../model/model';
import type { Item, MemberItem, Site, StatementItem } from './item';

/** What an architect does to a model without typing its text. A `name` left out is made up. */
export type Gesture =
  | Declare
  | Duplicate
  | AddConfiguration
  | AddInstance
  | AddPort
  | AddProperty
  | AddConstraint
  | AddRequirement
  | Connect
  | Reconnect
  | { readonly kind: 'delete'; readonly items: readonly Item[] }
  | Paste
  | Group
  | { readonly kind: 'rename'; readonly item: Item; readonly name: string }
  | SetPart
  | SetClosed
  | Rewrite;

export type Declarable = 'system' | 'component' | 'channel' | 'budget' | 'typedef' | 'constant';

export interface Declare {
  readonly kind: 'declare';
  readonly what: Declarable;
  readonly name?: string;
}

/** Copies a top-level declaration. */
export interface Duplicate {
  readonly kind: 'duplicate';
  readonly original: string;
  readonly name?: string;
}

export interface AddConfiguration {
  readonly kind: 'add-configuration';
  readonly component: string;
  readonly name?: string;
  /** The configuration to duplicate. */
  readonly copyOf?: string;
}

export interface AddInstance extends Site {
  readonly kind: 'add-instance';
  readonly type: string;
  readonly name?: string;
}

export interface AddPort extends Site {
  readonly kind: 'add-port';
  readonly direction: PortDirection;
  readonly type: string;
  readonly name?: string;
}

/** In a channel or budget, this adds a field. */
export interface AddProperty extends Site {
  readonly kind: 'add-property';
  readonly role?: ValueMember['role'];
  readonly name?: string;
  readonly type?: string;
  readonly value?: string;
}

export interface AddConstraint extends Site {
  readonly kind: 'add-constraint';
  /** A predicate, `name: predicate`, or an objective. */
  readonly text: string;
}

export interface AddRequirement extends Site {
  readonly kind: 'add-requirement';
  readonly keyword: 'requirement' | 'assume';
  readonly name?: string;
  /** What follows the colon. */
  readonly pattern: string;
}

/**
 * The ends are paths from the site's component, in either order: `cam.out`, `cams[1].out`, its own
 * port `in`. An array without an index, or with `[...]`, stands for all its elements.
 */
export interface Connect extends Site {
  readonly kind: 'connect';
  readonly from: string;
  readonly to: string;
  /** Makes the provider one of those that the solver chooses among for this consumer. */
  readonly isChoice?: boolean;
  /** Links an optional port only in the configurations that have it, rather than forcing one. */
  readonly isGuarded?: boolean;
}

export interface Reconnect {
  readonly kind: 'reconnect';
  readonly link: StatementItem;
  readonly end: 'consumer' | 'provider';
  readonly to: string;
}

export interface Paste extends Site {
  readonly kind: 'paste';
  /** Members as QRML, such as `copyText` gives. */
  readonly text: string;
}

export interface Group extends Site {
  readonly kind: 'group';
  readonly instances: readonly string[];
  /** Of the new component. */
  readonly name?: string;
}

/** Empty text takes an optional part away. */
export interface SetPart {
  readonly kind: 'set';
  readonly item: MemberItem | Extract<Item, { kind: 'declaration' }>;
  readonly part: 'keyword' | 'type' | 'ordering' | 'size' | 'value';
  readonly text: string;
}

export interface SetClosed {
  readonly kind: 'set-closed';
  readonly component: string;
  readonly isClosed: boolean;
}

/** Replaces a constraint or objective, which may have errors; empty text deletes it. */
export interface Rewrite {
  readonly kind: 'rewrite';
  readonly component: string;
  /** Where it starts, counting from the start of the declaration. */
  readonly at: number;
  readonly text: string;
}
