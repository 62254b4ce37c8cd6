export const EXIT = { done: 0, inconsistent: 1, invalid: 2, unknown: 3 } as const;

/** Wrong usage or unusable input: the message is all that the user needs. */
export class UsageError extends Error {}
