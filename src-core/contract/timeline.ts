/** A value as JSON has it: a safe integer, a Boolean, or its exact text. */
export type SignalValue = number | boolean | string;

/** A run of the signals, kept by its changes, since bounds of thousands of ticks are ordinary. */
export interface Timeline {
  /** In ticks. */
  readonly length: number;
  /** The run goes on for ever from here. Without it, tick `length` is a dead end. */
  readonly loopStart?: number;
  /** How long a tick is, such as `1 ms`. */
  readonly tick: string;
  readonly waves: readonly Wave[];
  /** Whether signals that have no bearing on the result were left out. */
  readonly isPartial: boolean;
  /** For the requirements that the result is about. */
  readonly marks: readonly Mark[];
}

export interface Wave {
  /** Its path; where links make several one, that of the port that provides it. */
  readonly signal: string;
  /** Ascending, from tick 0. */
  readonly changes: readonly (readonly [tick: number, value: SignalValue])[];
  /** Whether a requirement that the result is about reads it. */
  readonly isInvolved: boolean;
}

/** A trigger that fires, and the last tick of the window that it opens. */
export interface Mark {
  /** The requirement's path. */
  readonly requirement: string;
  readonly trigger: number;
  readonly deadline: number;
  /** `within` needs its response once in the window, `for` throughout. */
  readonly window: 'within' | 'for';
}
