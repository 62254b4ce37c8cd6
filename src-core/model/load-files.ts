import { LIMITS } from '../limits';
import type { Steps } from '../steps';
import { parseInSteps, type ParsedFile } from '../syntax/parse';
import type { Problem } from '../syntax/problem';
import { type Diagnostic, diagnosticOf } from './diagnostic';

/** Files are named by paths with `/` separators. */
export interface Sources {
  readonly entry: string;
  /** Gives text with LF endings and no byte-order mark. */
  read(file: string): string | { readonly reason: string; readonly isPastLimit?: boolean };
  /** The same for all names of one file, so that a symbolic link does not load it twice. */
  identify?(file: string): string;
  /** Replace the values of constants, as typed after `--set`. */
  readonly overrides?: ReadonlyMap<string, string>;
}

export interface LoadedFiles {
  /** The entry first. */
  readonly files: ReadonlyMap<string, ParsedFile>;
  readonly unreadable: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Parses the entry and all that it imports, each once. */
export function* loadFiles(
  sources: Sources,
  previous?: ReadonlyMap<string, ParsedFile>,
): Steps<LoadedFiles> {
  const files = new Map<string, ParsedFile>();
  const unreadable: string[] = [];
  const diagnostics: Diagnostic[] = [];
  const seen = new Set<string>();
  const queue = [{ file: sources.entry, depth: 0, importer: sources.entry, from: 0, to: 0 }];

  for (const { file, depth, importer, from, to } of queue) {
    const report = (code: Problem['code'], message: string): number =>
      diagnostics.push(diagnosticOf({ code, message, from, to }, { file: importer, offset: 0 }));
    const identity = sources.identify?.(file) ?? file;
    if (seen.has(identity)) continue;
    seen.add(identity);
    if (depth > LIMITS.importDepth) {
      report('limit', `Imports nest at most ${LIMITS.importDepth} deep.`);
      continue;
    }
    const text = sources.read(file);
    if (typeof text !== 'string') {
      unreadable.push(file);
      const code = depth === 0 ? 'unreadable-file' : 'import-missing';
      report(text.isPastLimit ? 'limit' : code, text.reason);
      continue;
    }
    const parsed = yield* parseInSteps(text, previous?.get(file));
    files.set(file, parsed);
    for (const problem of parsed.problems) {
      diagnostics.push(diagnosticOf(problem, { file, offset: 0 }));
    }
    for (const { offset, syntax } of parsed.declarations) {
      if (syntax.kind !== 'import') continue;
      const span = { from: offset + syntax.path.from, to: offset + syntax.path.to };
      const imported = resolveImport(file, syntax.path.text);
      queue.push({ file: imported, depth: depth + 1, importer: file, ...span });
    }
  }
  return { files, unreadable, diagnostics };
}

export function resolveImport(importer: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  const isAbsolute = /^(\/|[A-Za-z]:\/)/.test(path);
  const parts = isAbsolute ? [] : importer.split('/').slice(0, -1);
  path.split('/').forEach((part, position) => {
    const canRise = parts.length > 0 && !['', '.', '..'].includes(parts.at(-1)!);
    if (part === '..' && canRise) parts.pop();
    else if (part !== '.' && (part !== '' || position === 0)) parts.push(part);
  });
  return parts.join('/');
}
