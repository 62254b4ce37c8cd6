import { formatEdits } from '@core/format/format';
import { parse } from '@core/syntax/parse';
import { applyEdits } from '@core/text/apply-edits';
import { normalizeText, restoreText } from '@core/text/line-endings';
import { FileError } from '../files/file-error';
import { readStoredText, writeStoredText } from '../files/text-file';
import { EXIT } from './exit';

/** A file that cannot be formatted is left as it is, and does not hold up the others. */
export async function format(files: string[], { check = false }): Promise<void> {
  const statuses: number[] = [];
  for (const file of files) {
    try {
      statuses.push(await formatFile(file, check));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      process.stderr.write(`qrml: ${error.message}\n`);
      statuses.push(EXIT.invalid);
    }
  }
  process.exitCode = Math.max(...statuses);
}

async function formatFile(file: string, onlyChecks: boolean): Promise<number> {
  const stored = readStoredText(file);
  const parsed = parse(normalizeText(stored));
  const [problem] = parsed.problems;
  if (problem) {
    const lines = parsed.text.slice(0, problem.from).split('\n');
    const place = `${file}:${lines.length}:${[...lines.at(-1)!].length + 1}`;
    process.stderr.write(`${place}: ${problem.message} The file was not formatted.\n`);
    return EXIT.invalid;
  }
  const edits = formatEdits(parsed);
  if (edits.length === 0) return EXIT.done;
  if (onlyChecks) {
    process.stdout.write(`${file} is not formatted\n`);
    return EXIT.inconsistent;
  }
  await writeStoredText(file, restoreText(applyEdits(parsed.text, edits), stored));
  process.stdout.write(`Formatted ${file}\n`);
  return EXIT.done;
}
