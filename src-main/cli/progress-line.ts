import type { VerifyProgress } from '@core/contract/verify';
import { progressText } from '@core/verify/captions';
import { colors } from './colors';
import { printable } from './show-diagnostic';

const MILLISECONDS_BETWEEN = 250;
const ERASE = '\r\x1b[K';

/** One line on a terminal, rewritten in place; work that is soon done never shows it. */
export function progressLine(): { show(progress: VerifyProgress): void; clear(): void } {
  const { stderr } = process;
  let shownAt = performance.now();
  return {
    show(progress) {
      if (!stderr.isTTY || performance.now() - shownAt < MILLISECONDS_BETWEEN) return;
      shownAt = performance.now();
      const text = printable(progressText(progress));
      stderr.write(ERASE + colors.dim(text.slice(0, stderr.columns - 1)));
    },
    clear() {
      if (stderr.isTTY) stderr.write(ERASE);
    },
  };
}
