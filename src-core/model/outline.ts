import type { MemberSyntax, PropertySyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import type { Member, PortType } from './model';
import type { ValueType } from './value-type';

/** What can be known of a component without reading any predicate. */
export interface ComponentOutline {
  readonly name: string;
  /** A value has its declared type here, or `integer`; see `Definitions.typeOf`. Signals and variables are values. */
  readonly members: ReadonlyMap<string, Member>;
  readonly slots: ReadonlyMap<string, Slot>;
  /** Members whose declaration has an error; using one is no further error. */
  readonly broken: ReadonlySet<string>;
  /** Of its behaviours in all configurations. */
  readonly locations: readonly string[];
  readonly events: ReadonlyMap<string, EventOutline>;
  readonly shared: BodyOutline;
  readonly configurations: readonly (BodyOutline & {
    readonly name: string;
    readonly span?: Span;
  })[];
}

export interface EventOutline {
  /** Whether some `on` edge has it, so that an interaction may name it. */
  readonly isOffered: boolean;
  /** The variables that every one of those edges updates. */
  readonly updated: readonly string[];
  /** A location that it can leave along two edges at once, whatever their guards say. */
  readonly forksAt?: string;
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

/** Whether it changes during a run, and so means nothing to consistency. */
export function variesAs({ declarations }: Slot): 'signal' | 'var' | undefined {
  const role = declarations[0]?.role;
  return role === 'signal' || role === 'var' ? role : undefined;
}

export function isUntyped(slot: Slot): boolean {
  return slot.declarations.some(({ type }) => !type);
}
