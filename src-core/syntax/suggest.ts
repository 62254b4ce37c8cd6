import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` most likely misspells, if any is close. */
export function suggest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  const tolerance =
    wanted.length < 4 ? Math.floor(wanted.length / 3) : Math.max(2, wanted.length / 4);
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = candidate === typed ? Infinity : editsBetween(wanted, candidate.toLowerCase());
    if (edits <= tolerance && edits < (best?.edits ?? Infinity)) best = { candidate, edits };
  }
  return best?.candidate;
}

/** Two neighbours that have changed places are one slip of the fingers. */
function editsBetween(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  if (edits !== 2 || typed.length !== meant.length) return edits;
  const at = typed.split('').findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === meant ? 1 : edits;
}
