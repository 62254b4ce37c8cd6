import { declarationOf, replace } from '@core/edits/block';
import type { Compilation } from '@core/model/compile';
import type { TextEdit } from '@core/model/diagnostic';
import type { Instance } from '@core/solution/instance';
import type { ConstantSyntax } from '@core/syntax/ast';
import { applyEdits } from '@core/text/apply-edits';
import { literalText } from './literal-text';
import { PinWriter } from './pin-writer';
import { fileText } from './places';
import { ExportRefusal, type ExportRequest } from './request';
import { pinSolution } from './solution-pins';
import type { Subject } from './subject';

/** The model as one file. What is not edited here stays as it was typed, comments included. */
export async function qrmlExport(request: ExportRequest): Promise<string> {
  const { compilation, subjects, overridden = [], withSolution } = request;
  const writer = new PinWriter(compilation);
  for (const subject of subjects) {
    const pins = subject.component.shared.statements.filter(({ span }) => !span);
    for (const { predicate } of pins) writer.pin(subject.root, predicate);
    if (withSolution) pinSolution(await solutionOf(subject), writer);
  }
  const edits = [
    ...importRemovals(compilation),
    ...overridden.map((name) => constantEdit(compilation, name)),
    ...rootEdits(compilation, new Set(subjects.map(({ root }) => root))),
    ...writer.edits(),
  ];

  const parts = [...compilation.files].map(([file, { text }]) => {
    const name = fileText(compilation, file).replace(/\p{Cc}/gu, ' ');
    const heading = file === compilation.model.entry ? '' : `// From ${name}\n\n`;
    const own = edits.filter((edit) => edit.file === file);
    return `${heading}${applyEdits(text, own).trim()}\n`;
  });
  return parts.join('\n');
}

async function solutionOf(subject: Subject): Promise<Instance> {
  const verdict = await subject.verdict();
  if (verdict.kind === 'consistent') return verdict.solution;
  const cause = verdict.kind === 'unknown' ? verdict.detail : 'It is inconsistent.';
  throw new ExportRefusal(`'${subject.root}' has no solution to pin. ${cause}`, verdict.kind);
}

function importRemovals({ files }: Compilation): TextEdit[] {
  return [...files].flatMap(([file, { text, declarations }]) =>
    declarations
      .filter(({ syntax }) => syntax.kind === 'import')
      .map(({ offset, syntax }) => {
        const to = syntax.to + Number(text[offset + syntax.to] === '\n');
        return replace({ file, text, offset }, { from: syntax.from, to }, '');
      }),
  );
}

function constantEdit(compilation: Compilation, name: string): TextEdit {
  const { syntax, ...source } = declarationOf(compilation, name);
  const { value, sort } = compilation.definitions.constant(name)!;
  return replace(source, (syntax as ConstantSyntax).value, literalText(value, sort));
}

/** In one file, imported declarations count as roots too; so the roots become its only systems. */
function rootEdits(compilation: Compilation, roots: ReadonlySet<string>): TextEdit[] {
  const { model } = compilation;
  const all = [...model.components.values()];
  const hasSystem = all.some(({ isSystem }) => isSystem);
  if (!hasSystem && roots.size === all.length) return [];
  return all
    .filter(({ name, isSystem }) => isSystem !== roots.has(name))
    .map(({ name }) => {
      const { syntax, ...source } = declarationOf(compilation, name);
      const keyword = roots.has(name) ? 'system ' : 'component ';
      return replace(source, { from: syntax.from, to: syntax.name.from }, keyword);
    });
}
