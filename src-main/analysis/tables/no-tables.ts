/** Thrown where a model turns out not to suit the table strategy, which then gives way. */
export class NoTables extends Error {}
