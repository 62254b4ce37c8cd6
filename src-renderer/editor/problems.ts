import { type Diagnostic as Mark, linter, setDiagnostics } from '@codemirror/lint';
import { watch } from 'vue';
import type { Diagnostic } from '@core/model/diagnostic';
import { useModel } from '../stores/model';
import { useWorkspace } from '../stores/workspace';
import type { TextEditor } from './text-editor';

const MOST_MARKED = 1000;

/** Underlines the open file's diagnostics. Between compilations the marks move with the text. */
export function showProblems({ view, file, extend }: TextEditor): void {
  const compiled = useModel();
  let hasMarks = false;
  extend(linter(null));
  watch(
    [() => compiled.compilation, file],
    ([, name], [, earlier]) => {
      if (!compiled.isCurrent) return;
      const marks = problemsIn(name).slice(0, MOST_MARKED).map(markOf);
      if (hasMarks || marks.length > 0 || name !== earlier) {
        view.dispatch(setDiagnostics(view.state, marks));
      }
      hasMarks = marks.length > 0;
    },
    { immediate: true },
  );

  function markOf({ from, to, severity, message, code, fix }: Diagnostic): Mark {
    // The text may have moved on since the mark was made, so its fix is looked up again.
    const apply = (_: unknown, now: number): void => {
      const problem = fixableAt(file.value, now).find((one) => one.fix!.title === fix!.title);
      if (problem) applyFix(problem);
      view.focus();
    };
    return {
      from,
      to,
      severity,
      message,
      source: code,
      actions: fix && [{ name: fix.title, apply }],
    };
  }
}

/** The problems with a fix on the line of `position`, the nearest first. */
export function fixableAt(file: string, position: number): Diagnostic[] {
  useModel().refresh();
  if (!useModel().isCurrent) return [];
  const line = useWorkspace().files.get(file)!.text.lineAt(position);
  const distance = ({ from, to }: Diagnostic): number =>
    Math.max(from - position, position - to, 0);
  return problemsIn(file)
    .filter(({ from, to, fix }) => fix && from <= line.to && to >= line.from)
    .sort((a, b) => distance(a) - distance(b));
}

export function applyFix({ fix }: Diagnostic): void {
  if (fix) useWorkspace().apply({ label: fix.title, edits: fix.changes });
}

function problemsIn(file: string): Diagnostic[] {
  return useModel().diagnostics.filter((diagnostic) => diagnostic.file === file);
}
