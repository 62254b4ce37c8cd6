import type { MemberItem, StatementItem } from '../edits/item';
import type { LinkExpression } from '../model/expression';
import type { Component, PortMember, PortType } from '../model/model';
import type { Point, Side, Size } from './geometry';

/** One configuration of one component, before anything has a position. Ids are unique in it. */
export interface Diagram {
  readonly component: Component;
  /** Absent for what is shared. */
  readonly configuration?: string;
  /** The arrays that show every element. */
  readonly expanded: ReadonlySet<string>;
  readonly blocks: ReadonlyMap<string, Block>;
  /** Those of the blocks, and the component's own. */
  readonly ports: ReadonlyMap<string, Port>;
  readonly wires: ReadonlyMap<string, Wire>;
}

/** An instance, a whole array of them, or one element of an expanded array. */
export interface Block extends Size {
  /** `cam`, `cams` or `cams[1]`. */
  readonly id: string;
  readonly item: MemberItem;
  readonly type: string;
  /** Absent if the model declares no such component. */
  readonly component?: Component;
  /** Set for an array that is drawn as one stack. */
  readonly count?: number;
  /** The array is declared `[*]`. */
  readonly isAnySize?: boolean;
  /** It belongs to another configuration, and shows because a shared link names it. */
  readonly isElsewhere: boolean;
  readonly rows: readonly Row[];
  readonly ports: readonly Port[];
}

/** A line on a block; `top` counts from the block's top. */
export type Row = { readonly top: number } & RowContent;

export type RowContent =
  | { readonly kind: 'configuration' }
  | { readonly kind: 'value' | 'gauge'; readonly label: string; readonly key: string }
  | { readonly kind: 'more'; readonly count: number }
  | { readonly kind: 'note'; readonly label: string };

export interface Port {
  /** Its path from the diagram's component: `cam.out`, `cams.out`, `board.core.cpu`, `in`. */
  readonly id: string;
  /** Absent for a port on the frame. */
  readonly block?: string;
  readonly label: string;
  readonly item: MemberItem;
  readonly member: PortMember;
  readonly type?: PortType;
  /** The way from the block down to the instance that has the port; empty for the block's own. */
  readonly below: string;
  /** Set for an array that is drawn as one port. */
  readonly count?: number;
  readonly side: Side;
  /** From the block's top left corner. */
  readonly offset: Point;
}

/** All links between two drawn ports. */
export interface Wire {
  readonly id: string;
  readonly provider: string;
  readonly consumer: string;
  readonly isBudget: boolean;
  /** The solver decides on each of its links. */
  readonly isChoice: boolean;
  readonly links: readonly DrawnLink[];
}

export interface DrawnLink {
  readonly link: LinkExpression;
  readonly item: StatementItem;
}
