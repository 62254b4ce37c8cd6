import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` most likely misspells, if any is close. */
export function suggest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  // Swapped letters count as two edits.
  const tolerance =
    wanted.length < 4 ? Math.floor(wanted.length / 3) : Math.max(2, wanted.length / 4);
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = candidate === typed ? Infinity : distance(wanted, candidate.toLowerCase());
    if (edits <= tolerance && edits < (best?.edits ?? Infinity)) best = { candidate, edits };
  }
  return best?.candidate;
}
