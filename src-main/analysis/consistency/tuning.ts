export interface Tuning {
  /** A tree up to this size is written out whole, since asking about its parts would take longer. */
  readonly smallRoot: number;
  readonly smallPart: number;
  /** After so many rounds that blame further instances of a component, all of them are written out. */
  readonly patience: number;
  /** A stub up to this size is opened when it is in the way; a larger one is given leeway first. */
  readonly smallStub: number;
  /** So is one within this many levels of a summary's top, since the opening mostly ends there. */
  readonly nearStub: number;
  /** The milliseconds that a query may take before the tables join in. */
  readonly tablesAfter: number;
}

export const TUNING: Tuning = {
  smallRoot: 1_000,
  smallPart: 30,
  smallStub: 1_000,
  nearStub: 2,
  patience: 4,
  tablesAfter: 100,
};
