/** A body of the text: a component's, one of its configurations', or a channel's or budget's. */
export interface Site {
  readonly component: string;
  /** Absent for what is shared. */
  readonly configuration?: string;
}

/** Something in the model's text, named so that it outlives edits elsewhere. */
export type Item =
  /** A component, channel, budget, typedef or constant. */
  | { readonly kind: 'declaration'; readonly name: string }
  | { readonly kind: 'configuration'; readonly component: string; readonly name: string }
  | MemberItem
  | StatementItem;

/** An instance, port, property or field; `index` picks one element of an array. */
export interface MemberItem extends Site {
  readonly kind: 'member';
  readonly name: string;
  readonly index?: number;
}

/** `body.statements[statement]`, or one of its `links`. */
export interface StatementItem extends Site {
  readonly kind: 'statement';
  readonly statement: number;
  readonly link?: number;
}
