import { fileURLToPath } from 'node:url';
import { lezer } from '@lezer/generator/rollup';

/** What every bundle and the test runner need in order to import `src-core`. */
export const withCore = () => ({
  plugins: [lezer()],
  resolve: { alias: { '@core': fileURLToPath(new URL('src-core', import.meta.url)) } },
});
