import type { Diagnostic } from './diagnostic';
import type { LoadedFiles } from './load-files';

/** Drops the errors that a syntax error or an unreadable import may have caused. */
export function withoutEchoes(
  found: readonly Diagnostic[],
  loaded: LoadedFiles,
): readonly Diagnostic[] {
  if (loaded.diagnostics.length === 0) return found;
  const { files, unreadable } = loaded;
  const damagedWords = new Set<string>();
  for (const { text, damage } of files.values()) {
    for (const { from, to } of damage) {
      for (const [word] of text.slice(from, to).matchAll(/[\p{L}\p{M}\p{N}_]+/gu))
        damagedWords.add(word);
    }
  }
  return found.filter(({ code, file, from, to }) => {
    const { text, damage } = files.get(file)!;
    if (damage.some((span) => span.from <= to && from <= span.to)) return false;
    // What was lost may have declared the name, or given a value its type.
    if (code === 'unknown-name')
      return unreadable.length === 0 && !damagedWords.has(text.slice(from, to));
    return code !== 'type-mismatch';
  });
}
