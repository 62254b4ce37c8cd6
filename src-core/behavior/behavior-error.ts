import type { Source } from './system';

/** A fault of the model that shows only once its configurations and sizes are chosen. */
export class BehaviorError extends Error {
  constructor(
    readonly code: 'type-mismatch' | 'double-update' | 'nondeterministic' | 'limit',
    message: string,
    readonly source: Source,
  ) {
    super(message);
  }
}
