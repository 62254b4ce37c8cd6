const USUAL_SECONDS = 15;

/** In statements. Each would cost a question, to end in a list that nobody reads. */
export const WIDE = 200;

/** The most milliseconds for each part of an explanation; by default, half the timeout at most. */
export function allowanceOf(
  timeoutSeconds: number,
  seconds = Math.min(USUAL_SECONDS, timeoutSeconds / 2),
): { conflict: number; repairs: number } {
  return { conflict: seconds * 700, repairs: seconds * 300 };
}
