/** Input past one of these gets a `limit` error. docs/language.md lists them. */
export const LIMITS = {
  importDepth: 100,
  /** Brackets, `!`, `=>` and quantifiers inside one another; also constants defined by constants. */
  expressionNesting: 200,
  /** Levels of subcomponents. */
  containmentDepth: 1_000,
  arraySize: 1_000_000,
  /** Of all the arrays that a model declares, each counted once. */
  arrayElements: 3_000_000,
  /** Of one declaration, once its quantifiers and `[...]` are written out. */
  expandedTerms: 5_000_000,
  numberDigits: 1_000,
  /** Of a tree that has to be written out whole, as for an export. */
  unfoldedInstances: 2_000_000,
  unfoldedTerms: 10_000_000,
  /** Of configurations and links, each of which one analysis of `verify` takes on its own. */
  verifiedChoices: 64,
  durationTicks: 1_000_000_000_000,
} as const;
