import { Text } from '@codemirror/state';
import type { LoadedFiles } from './load-files';
import type { Location } from './model';

const LINES = new WeakMap<object, Text>();

/** Lines and columns start at 1; both are 0 where there is no place. */
export function positionOf(
  { files }: LoadedFiles,
  { file, from }: Location,
): { line: number; column: number } {
  const parsed = files.get(file);
  if (!parsed || from < 0) return { line: 0, column: 0 };
  if (!LINES.has(parsed)) LINES.set(parsed, Text.of(parsed.text.split('\n')));
  const line = LINES.get(parsed)!.lineAt(Math.min(from, parsed.text.length));
  return { line: line.number, column: from - line.from + 1 };
}
