import { isatty } from 'node:tty';
import { createColors } from 'picocolors';

/** On a terminal only; the library's own default also colours the logs of CI. */
export const colors = createColors(isatty(process.stdout.fd) && process.stdout.hasColors());
