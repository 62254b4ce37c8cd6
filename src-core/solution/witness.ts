import type { Ends } from '../model/expression';
import type { Value } from '../model/value';

/**
 * What one present instance and all below it are in a solution. Instances that are alike share
 * one witness, so its size follows the text and not the instance tree.
 */
export interface Witness {
  readonly component: string;
  readonly configuration: number;
  /** Every present property and port field: `power`, `out[1].fps`. */
  readonly values: ReadonlyMap<string, Value>;
  /** Every present child: `board`, `cams[0]`. */
  readonly children: ReadonlyMap<string, Witness>;
  /** Those that this instance's own statements make. */
  readonly links: readonly Ends[];
}
