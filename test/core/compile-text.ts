import { expect } from 'vitest';
import { compile, type Compilation } from '@core/model/compile';

export const ENTRY = 'main.qrml';

/** Compiles a text, or several files of which `main.qrml` is the entry. */
export function compileText(
  source: string | Record<string, string>,
  previous?: Compilation,
  overrides?: Record<string, string>,
) {
  const files = new Map(Object.entries(typeof source === 'string' ? { [ENTRY]: source } : source));
  const read = (file: string) => files.get(file) ?? { reason: `No file '${file}'.` };
  return compile(
    { entry: ENTRY, read, overrides: new Map(Object.entries(overrides ?? {})) },
    previous,
  );
}

export function validModel(source: string | Record<string, string>) {
  const { model, diagnostics } = compileText(source);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return model;
}

/** The error codes of a text, each of which must be reported at a stretch marked «so». */
export function diagnose(marked: string) {
  const text = marked.replace(/[«»]/g, '');
  const { diagnostics } = compileText(text);
  let remarked = text;
  for (const { from, to } of diagnostics.toReversed()) {
    remarked = `${remarked.slice(0, from)}«${remarked.slice(from, to)}»${remarked.slice(to)}`;
  }
  expect(remarked, diagnostics.map(({ message }) => message).join('\n')).toBe(marked);
  return diagnostics.map(({ code }) => code);
}

/** The text after the first diagnostic's fix. */
export function fixed(text: string) {
  const changes = compileText(text).diagnostics[0].fix.changes.toSorted((a, b) => b.from - a.from);
  return changes.reduce(
    (now, { from, to, insert }) => now.slice(0, from) + insert + now.slice(to),
    text,
  );
}
