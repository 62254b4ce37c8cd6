import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import type { Declaration } from '../syntax/ast';
import { applyEdits } from '../text/apply-edits';
import { blockAt, declarationOf, replace, textOf } from './block';
import type { Draft } from './draft';
import type { AddConfiguration, Declarable, Declare, Duplicate, SetClosed } from './gesture';
import { habitsOf } from './habits';
import { chooseName, declarationNames } from './names';
import type { Outcome } from './outcome';
import { refuse } from './refusal';
import { endOfLine, indentAt, nextToken, reindent } from './spacing';
import { writeMembers } from './write-members';

const ORDER = 'import constant typedef channel budget component system'.split(' ');
/** What stands before and after the name of a new declaration. */
const TEMPLATES: Record<Declarable, readonly [string, string]> = {
  system: ['closed system', '{\n}'],
  component: ['component', '{\n}'],
  channel: ['channel', '{\n}'],
  budget: ['budget', '{\n}'],
  typedef: ['typedef', 'integer'],
  constant: ['const', '= 1'],
};

export const SUGGESTED_NAMES: Record<Declarable, string> = {
  system: 'Main',
  component: 'Part',
  channel: 'Signal',
  budget: 'Resource',
  typedef: 'Level',
  constant: 'count',
};

export function declare(draft: Draft, { what, name: asked }: Declare): Outcome {
  const { compilation } = draft;
  const name = chooseName(asked, [SUGGESTED_NAMES[what]], declarationNames(compilation));
  const [keyword, rest] = TEMPLATES[what];
  const { hasSemicolons } = habitsOf(compilation.files.get(compilation.model.entry)!);
  const text = `${keyword} ${name} ${rest}${hasSemicolons && !rest.endsWith('}') ? ';' : ''}`;
  draft.apply([writeDeclaration(compilation, compilation.model.entry, what, text)]);
  return { label: `Add ${name}`, made: [{ kind: 'declaration', name }] };
}

export function duplicate(draft: Draft, { original, name: asked }: Duplicate): Outcome {
  const { compilation } = draft;
  const { syntax, ...source } = declarationOf(compilation, original);
  const name = chooseName(asked, [original], declarationNames(compilation));
  const text = applyEdits(textOf(source, syntax), [{ ...syntax.name, insert: name }]);
  draft.apply([writeDeclaration(compilation, compilation.model.entry, syntax.kind, text)]);
  return {
    label: `Duplicate ${original}`,
    made: [{ kind: 'declaration', name }],
    heirs: [{ from: { component: original }, to: { component: name } }],
  };
}

/** After the file's last declaration of that kind, so that types stand above their users. */
export function writeDeclaration(
  { files }: Compilation,
  file: string,
  kind: Declaration['kind'],
  declaration: string,
): TextEdit {
  const { text, declarations } = files.get(file)!;
  const insertAt = (at: number, insert: string): TextEdit => ({ file, from: at, to: at, insert });
  const anchor =
    declarations.findLast(({ syntax }) => syntax.kind === kind) ??
    declarations.findLast(({ syntax }) => ORDER.indexOf(syntax.kind) < ORDER.indexOf(kind));
  if (anchor) {
    const end = anchor.offset + anchor.syntax.to;
    const lineEnd = endOfLine(text, end);
    return insertAt(lineEnd ?? end, `\n\n${declaration}${lineEnd === undefined ? '\n' : ''}`);
  }
  if (declarations.length === 0) {
    const gap = text.trim() === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
    return insertAt(text.length, `${gap}${declaration}\n`);
  }
  // Below the file's heading, which a blank line sets off from the first declaration's comment.
  const heading = /^(?:\s*?(?:\/\/[^\n]*|\/\*(?:(?!\*\/)[^])*\*\/))+[ \t]*\n[ \t]*\n/.exec(
    text.slice(0, declarations[0]!.offset),
  );
  return insertAt(heading?.[0].length ?? 0, `${declaration}\n\n`);
}

export function addConfiguration(draft: Draft, gesture: AddConfiguration): Outcome {
  const { compilation } = draft;
  const { component, copyOf } = gesture;
  const block = blockAt(compilation, { component });
  if (!block.scope.component) refuse('Only a component or a system has configurations.');
  const existing = block.body.members.filter((member) => member.kind === 'configuration');
  const find = (name: string): (typeof existing)[number] | undefined =>
    existing.find((configuration) => configuration.name.text === name);
  const name = chooseName(
    gesture.name,
    [copyOf ?? `mode${existing.length + 1}`],
    (taken) => find(taken) && `'${component}' already has a configuration '${taken}'.`,
  );

  let text = `configuration ${name} {\n}`;
  const original = copyOf === undefined ? undefined : find(copyOf);
  if (original) {
    const start = textOf(block, { from: original.from, to: original.name.from });
    const rest = textOf(block, { from: original.name.to, to: original.to });
    text = reindent(start + name + rest, indentAt(block.text, block.offset + original.from), '');
  } else if (copyOf !== undefined) refuse(`'${component}' has no configuration '${copyOf}'.`);
  draft.apply(writeMembers(compilation, block, text, original));
  const heir = { from: { component, configuration: copyOf }, to: { configuration: name } };
  const made = [{ kind: 'configuration', component, name } as const];
  return { label: `Add ${name}`, made, heirs: original ? [heir] : [] };
}

export function setClosed(draft: Draft, { component, isClosed }: SetClosed): Outcome {
  const { syntax, ...source } = declarationOf(draft.compilation, component);
  if (syntax.kind !== 'system') return refuse('Only a system can be closed.');
  if (syntax.isClosed !== isClosed) {
    const afterWord = source.offset + 'closed'.length;
    const gap = source.text.slice(afterWord, nextToken(source.text, afterWord));
    const to = isClosed ? 0 : 'closed'.length + (gap.trim() === '' ? gap.length : 0);
    draft.apply([replace(source, { from: 0, to }, isClosed ? 'closed ' : '')]);
  }
  return { label: `${isClosed ? 'Close' : 'Open'} ${component}` };
}
