import { createColors } from 'picocolors';

/** On a terminal only; the library's own default also colours the logs of CI. */
export const colors = createColors(process.stdout.isTTY && process.stdout.hasColors());
