import { occurrenceAt } from '@core/service/references';
import { applyEdits } from '@core/text/apply-edits';
import { compileText, ENTRY } from '../compile-text';

/** Compiles texts without their marks, and finds the symbol at the cursor, which is a `‸`. */
export function atCursor(source) {
  const marked = Object.entries(typeof source === 'string' ? { [ENTRY]: source } : source).map(
    ([file, text]) => [file, text.replace(/[«»]/g, '')],
  );
  const texts = Object.fromEntries(marked.map(([file, text]) => [file, text.replace('‸', '')]));
  const [file, text] = marked.find(([, text]) => text.includes('‸'));
  const compilation = compileText(texts);
  return { compilation, texts, symbol: occurrenceAt(compilation, file, text.indexOf('‸'))?.symbol };
}

export function edited(texts, edits) {
  const inFile = (file) => edits.filter((edit) => edit.file === file);
  return Object.fromEntries(
    Object.entries(texts).map(([file, text]) => [file, applyEdits(text, inFile(file))]),
  );
}
