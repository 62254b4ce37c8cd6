import { nameOf } from '../contract/file-id';
import { type Compilation, compile } from '../model/compile';
import { isError, type TextEdit } from '../model/diagnostic';
import type { Location } from '../model/model';
import { RESERVED_WORDS } from '../syntax/keywords';
import { parseExpression } from '../syntax/parse';
import { applyEdits } from '../text/apply-edits';
import { describeSymbol } from './describe';
import { mentionsOf, referencesAmong } from './references';
import { type Mention, type ModelSymbol, symbolKey } from './symbol';

export type RenamePlan = { readonly edits: readonly TextEdit[] } | { readonly refusal: string };

/** Compiles the renamed text, and refuses unless every name in it means what it meant. */
export function planRename(
  compilation: Compilation,
  symbol: ModelSymbol,
  typedName: string,
): RenamePlan {
  const newName = typedName.normalize();
  if (newName === symbol.name) return { edits: [] };
  const names = [symbol.name, newName];
  const before = mentionsOf(compilation, names);
  const refusal = nameFault(newName) ?? doubtAbout(compilation, symbol, before);
  if (refusal) return { refusal };

  const edits = referencesAmong(before, symbol).map((mention): TextEdit => {
    const { file, from, to, isDefinition } = mention;
    // In `component C;` one word is both the type and the name, and the other one must stay.
    const isShared = before[before.indexOf(mention) + (isDefinition ? -1 : 1)]?.from === from;
    if (!isShared) return { file, from, to, insert: newName };
    if (isDefinition) return { file, from: to, to, insert: ` ${newName}` };
    return { file, from, to: from, insert: `${newName} ` };
  });
  const renamed = compileWith(compilation, edits);
  const harm =
    rebinding(compilation, before, mentionsOf(renamed, names), newName) ??
    newError(compilation, renamed, newName);
  return harm ? { refusal: harm } : { edits };
}

/** Why this cannot be a name anywhere, if it cannot. */
export function nameFault(name: string): string | undefined {
  if (name === '') return 'A name cannot be empty.';
  if (RESERVED_WORDS.includes(name)) return `'${name}' is a reserved word.`;
  const syntax = parseExpression(name);
  if (syntax?.kind === 'path' && syntax.segments[0]!.text === name.normalize()) return undefined;
  return "A name is made of letters, digits and '_', and does not start with a digit.";
}

function doubtAbout(
  compilation: Compilation,
  symbol: ModelSymbol,
  mentions: readonly Mention[],
): string | undefined {
  const { name } = symbol;
  const broken = compilation.diagnostics.find(({ code }) => code === 'syntax');
  if (broken) return `Fix the syntax error ${where(compilation, broken)} first.`;
  if (!referencesAmong(mentions, symbol).some(({ isDefinition }) => isDefinition)) {
    return `'${name}' is not declared in this model, so it cannot be renamed.`;
  }
  const unknown = mentions.find((mention) => mention.name === name && !mention.symbol);
  return (
    unknown && `Fix the error first that hides what '${name}' means ${where(compilation, unknown)}.`
  );
}

function compileWith(compilation: Compilation, edits: readonly TextEdit[]): Compilation {
  const read = (file: string): string | { reason: string } => {
    const own = edits.filter((edit) => edit.file === file);
    const parsed = compilation.files.get(file);
    return parsed ? applyEdits(parsed.text, own) : { reason: '' };
  };
  return compile({ entry: compilation.model.entry, read }, compilation);
}

/** The mentions must fall into the same groups as before: none may join and none may split. */
function rebinding(
  compilation: Compilation,
  before: readonly Mention[],
  after: readonly Mention[],
  newName: string,
): string | undefined {
  if (before.length !== after.length) return readAsKeyword(newName);
  const pairs = before.map((old, at) => ({ old, now: after[at]! }));
  const heirs = new Map<string, string>();
  const holders = new Map<string, ModelSymbol>();
  // Definitions go first, so that a clash is told as a clash and not as one of its effects.
  pairs.sort((a, b) => Number(b.old.isDefinition) - Number(a.old.isDefinition));
  for (const { old, now } of pairs) {
    if (!old.symbol) continue;
    const [oldKey, newKey] = [symbolKey(old.symbol), now.symbol ? symbolKey(now.symbol) : ''];
    const holder = holders.get(newKey) ?? old.symbol;
    if (symbolKey(holder) === oldKey && (heirs.get(oldKey) ?? newKey) === newKey && now.symbol) {
      heirs.set(oldKey, newKey);
      holders.set(newKey, old.symbol);
      continue;
    }
    const what = (symbol: ModelSymbol): string => describeSymbol(compilation.definitions, symbol);
    const other = old.name === newName ? old.symbol : holder;
    if (old.isDefinition) return `That name is taken by ${what(other)}.`;
    return `Then '${newName}' ${where(compilation, old)} would not mean ${what(old.symbol)}.`;
  }
  return undefined;
}

function newError(before: Compilation, after: Compilation, newName: string): string | undefined {
  const [old, now] = [before.diagnostics.filter(isError), after.diagnostics.filter(isError)];
  if (now.some(({ code }) => code === 'syntax')) return readAsKeyword(newName);
  if (now.length <= old.length) return undefined;
  const added = now.find(({ message }) => !old.some((one) => one.message === message)) ?? now[0]!;
  return `That would cause an error: ${added.message}`;
}

function readAsKeyword(name: string): string {
  return `Where this name is used, '${name}' would be read as a keyword.`;
}

function where({ files }: Compilation, { file, from }: Location): string {
  const line = files.get(file)!.text.slice(0, from).split('\n').length;
  return `on line ${line}${files.size > 1 ? ` of ${nameOf(file)}` : ''}`;
}
