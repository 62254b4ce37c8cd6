/** Ends an attempt at a proof. Its message is the reason for `unknown`. */
export class Undecided extends Error {}

export class OutOfWork extends Undecided {}

/** Counts work, not time, so that a verdict does not depend on the machine. */
export class Budget {
  constructor(private left: number) {}

  /** A unit is about one look at one cell of a cube. */
  spend(units: number): void {
    this.left -= units;
    if (this.left < 0) throw new OutOfWork('The backward search did not come to an end.');
  }
}
