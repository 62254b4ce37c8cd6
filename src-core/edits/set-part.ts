import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import { sortText } from '../model/value-type';
import type { PropertySyntax, TypeSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { constraintText, containmentFault } from './add-member';
import {
  type Block,
  declarationOf,
  declarationsOf,
  type DeclaringSyntax,
  insertAt,
  replace,
  type Source,
  textOf,
} from './block';
import type { Draft } from './draft';
import { erase, eraseMembers } from './erase';
import type { Rewrite, SetPart } from './gesture';
import type { Outcome } from './outcome';
import { refuse } from './refusal';
import { followResize } from './resize';
import { readSnippet } from './snippet';
import { nextToken } from './spacing';
import { memberAround } from './statement';

/** What stands around each part in a member that is otherwise sound. */
const FRAMES = {
  keyword: undefined,
  type: ['property p : ', ''],
  ordering: ['property p : integer ', ''],
  size: ['component C c[', ']'],
  value: ['property p = ', ''],
} as const;
const KEYWORD = /^(?:inputs|outputs|requires|supports|provides|property|quality|parameter)/;

export function setPart(draft: Draft, { item, part, text: typed }: SetPart): Outcome {
  const { compilation } = draft;
  const text = typed.trim().replace(/\s*;$/, '');
  const label = `Change ${item.name}`;
  const frame = FRAMES[part];
  if (frame && text !== '') wholeMember(frame[0] + text + frame[1]);
  if (item.kind === 'declaration') {
    draft.apply(setOfDeclaration(compilation, item.name, part, text));
    return { label };
  }

  const all = declarationsOf(compilation, item, item.name);
  const first = all[0] ?? refuse(`There is no '${item.name}' any more.`);
  // Declarations of one name must agree, but for values and alternative components.
  const mayDiffer = part === 'value' || (part === 'type' && first.syntax.kind === 'instance');
  const edits = (mayDiffer ? [first] : all).flatMap(({ block, syntax }) =>
    setOfMember(compilation, block, syntax, part, text),
  );
  const resized = part === 'size' ? followResize(compilation, item, text) : undefined;
  draft.apply([...edits, ...(resized?.edits ?? [])]);
  return { label, note: resized?.note };
}

export function rewrite(draft: Draft, { component, at, text: typed }: Rewrite): Outcome {
  const found = memberAround(draft.compilation, component, { from: at, to: at + 1 });
  if (!found || found.member.from !== at) return refuse('That is no longer in the model.');
  const { block, member } = found;
  if (typed.trim() === '') {
    draft.apply(eraseMembers(block, [member]));
    return { label: 'Delete constraint', made: [] };
  }
  const text = constraintText(typed).replace(/\s*;$/, '');
  wholeMember(text);
  const end = member.kind === 'constraint' ? member.predicate : member;
  const to = member.kind === 'objective' ? member.expression.to : end.to;
  draft.apply([replace(block, { from: member.from, to }, text)]);
  return { label: 'Change constraint' };
}

export function eraseInitialiser(source: Source, syntax: PropertySyntax): TextEdit[] {
  const { name, type, initialiser } = syntax;
  return initialiser ? erase(source, [tokenAfter(source, type ?? name), initialiser]) : [];
}

function setOfDeclaration(
  compilation: Compilation,
  name: string,
  part: SetPart['part'],
  text: string,
): TextEdit[] {
  const { syntax, ...source } = declarationOf(compilation, name);
  if (text === '' && part !== 'ordering') refuse(`'${name}' needs a ${part}.`);
  if (syntax.kind === 'constant' && part === 'value') return [replace(source, syntax.value, text)];
  if ('type' in syntax && syntax.type && (part === 'type' || part === 'ordering')) {
    return setOfType(source, syntax.type, part, text);
  }
  return refuse(`'${name}' has no ${part}.`);
}

function setOfMember(
  compilation: Compilation,
  block: Block,
  syntax: DeclaringSyntax,
  part: SetPart['part'],
  text: string,
): TextEdit[] {
  const { name } = syntax;
  if (part === 'keyword' && syntax.kind !== 'instance' && KEYWORD.exec(text)?.[0] === text) {
    if (syntax.from === name.from) return [insertAt(block, syntax.from, `${text} `)];
    const to = syntax.from + KEYWORD.exec(textOf(block, syntax))![0].length;
    return [replace(block, { from: syntax.from, to }, text)];
  }
  if (syntax.kind === 'property' && part !== 'keyword' && part !== 'size') {
    return setOfProperty(compilation, block, syntax, part, text);
  }
  if (syntax.kind !== 'property' && part === 'type') {
    const fault =
      syntax.kind === 'instance' && containmentFault(compilation, block.component, text);
    if (fault) refuse(fault);
    return [replace(block, syntax.type, name === syntax.type ? `${text} ${name.text}` : text)];
  }
  if (syntax.kind === 'property' || part !== 'size')
    return refuse(`'${name.text}' has no such ${part}.`);
  if (!syntax.size) return text === '' ? [] : [insertAt(block, name.to, `[${text}]`)];
  if (text !== '') return [replace(block, syntax.size, text)];
  return erase(block, [tokenAfter(block, name), syntax.size, tokenAfter(block, syntax.size)]);
}

function setOfProperty(
  { definitions }: Compilation,
  block: Block,
  syntax: PropertySyntax,
  part: 'type' | 'ordering' | 'value',
  text: string,
): TextEdit[] {
  const { name, type, initialiser } = syntax;
  if (part === 'value') {
    if (text === '') return eraseInitialiser(block, syntax);
    if (initialiser) return [replace(block, initialiser, text)];
    return [insertAt(block, (type ?? name).to, ` = ${text}`)];
  }
  if (type && part === 'type' && text === '') {
    if (!syntax.role || type.ordering) refuse(`'${name.text}' needs a type.`);
    return erase(block, [tokenAfter(block, name), type]);
  }
  if (type) return setOfType(block, type, part, text);
  if (text === '') return [];
  const slot = block.scope.portType?.fields.get(name.text);
  const base =
    part === 'type' ? '' : `${sortText(slot ? definitions.typeOf(slot).sort : 'integer')} `;
  return [insertAt(block, name.to, ` : ${base}${text}`)];
}

function setOfType(source: Source, type: TypeSyntax, part: string, text: string): TextEdit[] {
  const { base, ordering } = type;
  if (part === 'type') {
    const isOrdered = /\b(?:ordered\s+by|additive)\b/.test(text);
    const cannotAdd =
      ordering?.kind === 'additive' && /^(?:boolean|string|enumeration)\b/.test(text);
    return [replace(source, isOrdered || cannotAdd ? type : base, text)];
  }
  if (!ordering) return text === '' ? [] : [insertAt(source, base.to, ` ${text}`)];
  return text === '' ? erase(source, [ordering]) : [replace(source, ordering, text)];
}

/** The sign that follows: `:`, `=`, `==`, `[` or `]`. */
function tokenAfter({ text, offset }: Source, { to }: Span): Span {
  const at = nextToken(text, offset + to);
  return { from: at - offset, to: at - offset + (text.startsWith('==', at) ? 2 : 1) };
}

/** Text that goes into the middle of a line must not end its statement or comment out the rest. */
function wholeMember(text: string): void {
  const snippet = readSnippet(text);
  const [first] = snippet.body.members;
  if (first && textOf(snippet, first) === text) return;
  refuse(text.includes('//') ? 'Write a comment in the text pane.' : 'Write one thing at a time.');
}
