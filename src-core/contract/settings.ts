import { z } from 'zod';

export const MAX_TIMEOUT_SECONDS = 86_400;

/** A stored value that does not fit falls back to its default, and the others stay. */
export const settings = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  solver: z.string().catch('auto'),
  /** Any SMT-LIB solver on standard input; used when `solver` is `command`. */
  solverCommand: z.string().catch(''),
  timeoutSeconds: z.number().positive().max(MAX_TIMEOUT_SECONDS).catch(60),
});

export type Settings = z.infer<typeof settings>;
