/** Of a longer array, a level holds only this many elements. */
export const MAX_ELEMENTS = 10_000;

export interface ShownValue {
  /** Rounded for reading; integers are never rounded. */
  readonly text: string;
  /** An integer, a finite decimal, a fraction such as `1/3`, or a literal. */
  readonly exact: string;
  /** Set where both texts say what it can be, as `2 to 7.5` does; with the exact ends it has. */
  readonly free?: { readonly min?: string; readonly max?: string };
}

/** Names are relative to the instance: `power`, `out.fps`, `lanes[1].rate`. */
export type NamedValues = readonly (readonly [name: string, value: ShownValue])[];

/** One present instance in a solution. */
export interface InstanceState {
  readonly component: string;
  readonly configuration: string;
  /** Every present property and port field. */
  readonly values: NamedValues;
  /** For each additive field that it provides, the sum that linked consumers draw. */
  readonly loads: NamedValues;
  /** A delegated offer settles at its load; this is what it could give, where that is more. */
  readonly capacities?: NamedValues;
  /** Its own `requires` and `inputs` ports that no link serves. */
  readonly openNeeds: readonly string[];
}

/** An instance with its children: what one diagram shows. */
export interface SolutionLevel extends InstanceState {
  /** The present ones, by step: `board`, `cams[0]`. */
  readonly children: readonly (readonly [step: string, state: InstanceState])[];
  /** The links made by this instance's statements, with paths relative to it. */
  readonly links: readonly { readonly provider: string; readonly consumer: string }[];
}
