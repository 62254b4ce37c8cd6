import type { Compilation } from '@core/model/compile';
import { type Diagnostic, isError } from '@core/model/diagnostic';
import type { Location } from '@core/model/model';
import { positionOf } from '@core/model/position';
import { colors } from './colors';

const EXCERPT_WIDTH = 100;
const MOST_WARNINGS = 10;

export { positionOf };

export function diagnosticJson(compilation: Compilation, diagnostic: Diagnostic): object {
  const { code, severity, message, file, fix } = diagnostic;
  return { code, severity, message, file, ...positionOf(compilation, diagnostic), fix: fix?.title };
}

/** All the errors, and few enough warnings not to bury what follows. */
export function printDiagnostics(compilation: Compilation, all: readonly Diagnostic[]): void {
  const warnings = all.filter((diagnostic) => !isError(diagnostic));
  for (const diagnostic of [...all.filter(isError), ...warnings.slice(0, MOST_WARNINGS)])
    console.error(diagnosticText(compilation, diagnostic));
  if (warnings.length > MOST_WARNINGS)
    console.error('There are more warnings, which --json lists.');
}

export function diagnosticText(compilation: Compilation, diagnostic: Diagnostic): string {
  const { code, severity, message, file, fix } = diagnostic;
  const { line, column } = positionOf(compilation, diagnostic);
  const paint = severity === 'error' ? colors.red : colors.yellow;
  const place = printable(line === 0 ? file : `${file}:${line}:${column}`);
  const lines = [`${colors.bold(place)}: ${paint(`${severity} [${code}]`)}: ${printable(message)}`];
  if (line > 0) lines.push(...excerpt(compilation, diagnostic, paint));
  if (fix && !message.includes('Did you mean')) lines.push(`  fix: ${printable(fix.title)}`);
  return lines.join('\n');
}

/** The first line of the place, with carets under it. */
export function excerpt(
  compilation: Compilation,
  place: Location,
  paint: (text: string) => string,
): string[] {
  const { text } = compilation.files.get(place.file)!;
  const { line, column } = positionOf(compilation, place);
  const lineEnd = text.includes('\n', place.from) ? text.indexOf('\n', place.from) : text.length;
  const start = place.from - Math.min(column - 1, EXCERPT_WIDTH * 0.6);
  const end = Math.min(lineEnd, start + EXCERPT_WIDTH);
  const [before, marked] = [
    text.slice(start, place.from),
    text.slice(place.from, Math.min(place.to, end)),
  ];
  const gutter = `  ${line} | `;
  return [
    colors.dim(gutter) + printable(text.slice(start, end)),
    colors.dim('| '.padStart(gutter.length)) +
      blanked(before, ' ') +
      paint(blanked(marked, '^') || '^'),
  ];
}

/** A model's text must not steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll('\t', '  ').replace(/\p{Cc}/gu, '\ufffd');
}

/** As wide on a terminal as `text` is. */
function blanked(text: string, filler: string): string {
  return printable(text)
    .replace(/\p{M}/gu, '')
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, '..')
    .replace(/./gsu, filler);
}
