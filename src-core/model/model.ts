import type { ValueRole } from '../syntax/ast';
import type { Span } from '../syntax/span';
import type { Dynamics } from './dynamics';
import { elementKey, type Expression, type LinkExpression } from './expression';
import type { ValueType } from './value-type';

/**
 * A model with names resolved, binders expanded and constants folded.
 *
 * Declarations refer to each other by name, and every span inside one counts from that
 * declaration's start (see `locate`), so an edit elsewhere leaves a checked declaration as it is.
 */
export interface Model {
  /** The file that was compiled; the others were imported. */
  readonly entry: string;
  readonly components: ReadonlyMap<string, Component>;
  readonly portTypes: ReadonlyMap<string, PortType>;
  /** Where each top-level declaration starts. */
  readonly origins: ReadonlyMap<string, Origin>;
}

export interface Origin {
  readonly file: string;
  readonly offset: number;
}

export interface Component {
  readonly name: string;
  readonly isSystem: boolean;
  readonly isClosed: boolean;
  /** Shared members and those of every configuration, without signals and variables. */
  readonly members: ReadonlyMap<string, Member>;
  readonly shared: Body;
  /** Never empty: a component that declares none has one named `default`. */
  readonly configurations: readonly Configuration[];
}

export interface Body {
  readonly declarations: readonly MemberDeclaration[];
  readonly statements: readonly Statement[];
  readonly objectives: readonly Objective[];
  readonly dynamics?: Dynamics;
}

export interface Configuration extends Body {
  readonly name: string;
  /** Absent for the implied `default`. */
  readonly span?: Span;
}

export interface MemberDeclaration {
  readonly member: Member;
  /** For a subcomponent, its component here; alternatives differ between configurations. */
  readonly component?: string;
  readonly span: Span;
}

export type Member = ValueMember | PortMember | Subcomponent;

interface MemberBase {
  readonly name: string;
  /** Absent unless the member is an array. */
  readonly size?: number;
  /** Indices of the configurations that declare it, or `always` if it is shared or in them all. */
  readonly presence: Presence;
}

export type Presence = 'always' | readonly number[];

export interface ValueMember extends MemberBase {
  readonly kind: 'value';
  readonly role: ValueRole;
  readonly type: ValueType;
}

export type PortDirection = 'inputs' | 'outputs' | 'requires' | 'supports';

export interface PortMember extends MemberBase {
  readonly kind: 'port';
  readonly direction: PortDirection;
  readonly portType: string;
}

export interface Subcomponent extends MemberBase {
  readonly kind: 'subcomponent';
  /** Declared `[*]`. Its `size` is then 1, at which consistency takes it. */
  readonly isAnySize?: boolean;
  /** Each component that it may be, and where; more than one only for alternatives. */
  readonly alternatives: ReadonlyMap<string, Presence>;
}

export interface PortType {
  readonly name: string;
  readonly kind: 'channel' | 'budget' | 'typedef';
  /** A port that is itself the value has one field, named `''`. Signals are left out. */
  readonly fields: ReadonlyMap<string, ValueType>;
  readonly statements: readonly Statement[];
}

/** A predicate, an initialiser or a pin: the unit of a conflict. */
export interface Statement {
  /** The top-level declaration that holds it. */
  readonly owner: string;
  /** Absent for a pin. */
  readonly span?: Span;
  readonly name?: string;
  readonly predicate: Expression;
  /** Every link in the predicate. */
  readonly links: readonly LinkExpression[];
}

export interface Objective {
  readonly goal: 'minimize' | 'maximize';
  readonly expression: Expression;
  /** Of the expression. */
  readonly span: Span;
}

export interface Location extends Span {
  readonly file: string;
}

/** Turns a span inside the declaration `owner` into a place in its file. */
export function locate(model: Pick<Model, 'origins'>, owner: string, span: Span): Location {
  const { file, offset } = model.origins.get(owner)!;
  return { file, from: offset + span.from, to: offset + span.to };
}

/** The roots checked by default: the entry file's systems or, with none, its components. */
export function defaultRoots(model: Model): Component[] {
  const own = [...model.components.values()].filter(
    ({ name }) => model.origins.get(name)?.file === model.entry,
  );
  const systems = own.filter((component) => component.isSystem);
  return systems.length > 0 ? systems : own;
}

export function isNeed(direction: PortDirection): boolean {
  return direction === 'inputs' || direction === 'requires';
}

export function isBudgetDirection(direction: PortDirection): boolean {
  return direction === 'requires' || direction === 'supports';
}

/** The names of a member's elements: `cam`, or `cams[0]`, `cams[1]` and so on. */
export function elementKeys({ name, size }: Member): string[] {
  if (size === undefined) return [name];
  return Array.from({ length: size }, (_, index) => elementKey(name, index));
}

export function isPresentIn(presence: Presence, configuration: number): boolean {
  return presence === 'always' || presence.includes(configuration);
}
