import type { Analysis } from './analysis';
import { requirementReadings } from './readings';

/** Each loads its engine when it is first needed. */
export const ANALYSES: readonly Analysis[] = [
  {
    kinds: ['requirements', 'vacuity', 'timing'],
    readingsOf: requirementReadings,
    async *run(root, context) {
      yield* (await import('../requirements/verify-requirements')).verifyRequirements(
        root,
        context,
      );
    },
  },
];
