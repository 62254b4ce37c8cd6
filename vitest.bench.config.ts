import { defineConfig } from 'vitest/config';
import { withCore } from './vite.shared.ts';

// A suite is a file test/bench/NAME.bench.ts. It prints its figures, and fails only on a wrong result.
export default defineConfig({
  ...withCore(),
  test: {
    include: ['test/bench/**/*.bench.ts'],
    globalSetup: 'test/bench/machine.ts',
    fileParallelism: false,
    disableConsoleIntercept: true,
    reporters: [['default', { summary: false }]],
    testTimeout: 0,
    hookTimeout: 0,
  },
});
