/** The name of a colour of the theme. */
export type Tone =
  | 'text'
  | 'text-muted'
  | 'text-faint'
  | 'border'
  | 'hover'
  | 'accent'
  | 'accent-soft'
  | 'ok'
  | 'ok-soft'
  | 'warning'
  | 'danger'
  | 'channel'
  | 'budget'
  // These show the solver's answer, and fade when it is out of date.
  | 'value'
  | 'wire-value'
  | 'gauge';

/** Something to draw, in plain SVG's terms. */
export type Mark = TextMark | BarMark | StrokeMark;

export interface TextMark {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  /** Of the baseline. */
  readonly y: number;
  readonly size: number;
  readonly tone: Tone;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly isBold?: boolean;
  /** Follows on the same line, smaller and muted. */
  readonly aside?: string;
}

/** A rectangle with round ends. */
export interface BarMark {
  readonly kind: 'bar';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly tone: Tone;
}

export interface StrokeMark {
  readonly kind: 'stroke';
  readonly path: string;
  readonly tone: Tone;
}
