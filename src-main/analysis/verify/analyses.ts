import type { Analysis } from './analysis';
import { behaviorReadings, requirementReadings } from './readings';

/** Each loads its engine when it is first needed. */
export const ANALYSES: readonly Analysis[] = [
  {
    kinds: ['requirements', 'vacuity', 'timing'],
    isForAllSizes: false,
    readingsOf: requirementReadings,
    async *run(root, context) {
      yield* (await import('../requirements/verify-requirements')).verifyRequirements(
        root,
        context,
      );
    },
  },
  {
    kinds: ['deadlock', 'never', 'range'],
    isForAllSizes: true,
    readingsOf: behaviorReadings,
    async *run(root, context) {
      yield* (await import('../behavior/verify-behavior')).verifyBehavior(root, context);
    },
  },
];
