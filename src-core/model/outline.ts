import type { MemberSyntax, PropertySyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import type { Member, PortType } from './model';
import type { ValueType } from './value-type';

/** What can be known of a component without reading any predicate. */
export interface ComponentOutline {
  readonly name: string;
  /** A value has its declared type here, or `integer`; see `Definitions.typeOf`. */
  readonly members: ReadonlyMap<string, Member>;
  readonly slots: ReadonlyMap<string, Slot>;
  /** Members whose declaration has an error; using one is no further error. */
  readonly broken: ReadonlySet<string>;
  readonly shared: BodyOutline;
  readonly configurations: readonly (BodyOutline & {
    readonly name: string;
    readonly span?: Span;
  })[];
}

export interface BodyOutline {
  readonly members: readonly MemberSyntax[];
}

export interface PortTypeOutline {
  readonly name: string;
  readonly kind: PortType['kind'];
  readonly fields: ReadonlyMap<string, Slot>;
  readonly broken: ReadonlySet<string>;
}

/** A property or a field, whose type may have to be inferred. */
export interface Slot {
  readonly owner: string;
  readonly name: string;
  /** Unique in the model. */
  readonly id: string;
  readonly declared?: ValueType;
  /** Several where configurations each declare it; none for a port that is itself the value. */
  readonly declarations: readonly PropertySyntax[];
}

export const INTEGER: ValueType = { sort: 'integer', ordering: '=' };

export function slotOf(
  owner: string,
  name: string,
  declared: ValueType | undefined,
  declarations: readonly PropertySyntax[],
): Slot {
  return { owner, name, id: `${owner}.${name}`, declared, declarations };
}

export function isUntyped(slot: Slot): boolean {
  return slot.declarations.some(({ type }) => !type);
}
