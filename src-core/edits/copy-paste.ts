import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import { isDeclaration } from '../model/outline-component';
import type { MemberSyntax, Name } from '../syntax/ast';
import { applyEdits } from '../text/apply-edits';
import { componentBlock } from './add-member';
import { type Block, blocksOf, declarationsOf, insertAt, replace } from './block';
import type { Draft } from './draft';
import type { Paste } from './gesture';
import type { Item } from './item';
import { chooseName, memberNames } from './names';
import type { Outcome } from './outcome';
import { mentionsInMember } from './paths';
import { refuse } from './refusal';
import { excerpt, readSnippet, type Snippet } from './snippet';
import { writeMembers } from './write-members';

/** The members among the items as QRML, with the links and constraints that concern only them. */
export function copyText(compilation: Compilation, items: readonly Item[]): string {
  const members = items.filter((item) => item.kind === 'member');
  const [site] = members;
  if (!site) return '';
  const own = members.filter(({ component }) => component === site.component);
  const declared = own.flatMap((item) => declarationsOf(compilation, item, item.name).slice(0, 1));
  const names = own.map(({ name }) => name);

  const texts = blocksOf(compilation, site.component).flatMap((block) => {
    const here = declared.filter((one) => one.block.body === block.body);
    if (here.length === 0) return [];
    const syntaxes: MemberSyntax[] = [...new Set(here.map(({ syntax }) => syntax))];
    return [excerpt(block, [...syntaxes, ...constraintsAmong(block, names)])];
  });
  return texts.join('\n');
}

/** The block's constraints that speak of these members and of no others. */
export function constraintsAmong(block: Block, names: readonly string[]): MemberSyntax[] {
  return block.body.members.filter((member) => {
    const isStatement = ['constraint', 'requirement', 'interaction', 'never'].includes(member.kind);
    const hasOwnEvent =
      member.kind === 'interaction' &&
      member.participants.some(({ segments }) => segments.length === 1);
    const mentions = isStatement && !hasOwnEvent ? mentionsInMember(block.scope, member) : [];
    return (
      mentions.length > 0 && mentions.every(({ path }) => names.includes(path.segments[0]!.text))
    );
  });
}

export function paste(draft: Draft, gesture: Paste): Outcome {
  const { compilation } = draft;
  const block = componentBlock(compilation, gesture);
  const snippet = readSnippet(gesture.text);
  if (snippet.body.members.length === 0) refuse('There is nothing to paste.');

  const declared = snippet.body.members.filter(isDeclaration);
  const newNames = new Map<string, string>();
  const originals = new Map<string, string>();
  const edits: TextEdit[] = [];
  for (const syntax of declared) {
    const old = syntax.name.text;
    const isFree = memberNames(compilation, block, (other) =>
      syntax.kind === 'instance' ? other.kind === 'subcomponent' : other.kind !== 'subcomponent',
    );
    const isPasted = (name: string): boolean =>
      originals.has(name) || (name !== old && declared.some((one) => one.name.text === name));
    const name = chooseName(undefined, [old], (one) => (isPasted(one) ? 'taken' : isFree(one)));
    newNames.set(old, name);
    originals.set(name, old);
    if (name === old) continue;
    const isUnnamed = syntax.kind === 'instance' && syntax.name === syntax.type;
    edits.push(
      isUnnamed
        ? insertAt(snippet, syntax.name.to, ` ${name}`)
        : replace(snippet, syntax.name, name),
    );
  }
  edits.push(...renameUses(compilation, snippet, newNames), ...renameRules(block, snippet));

  const text = applyEdits(
    snippet.text,
    edits.toSorted((a, b) => a.from - b.from),
  );
  draft.apply(writeMembers(compilation, block, text.slice(snippet.body.from + 2, -2)));
  const { component, configuration } = block;
  const made = [...originals.keys()].map((name): Item => {
    return { kind: 'member', component, configuration, name };
  });
  const heirs = [...originals].map(([name, old]) => ({
    from: { member: old },
    to: { component, member: name },
  }));
  return { label: 'Paste', made, heirs };
}

/** A pasted requirement, interaction or `never` must not take the name of one that is there. */
function renameRules({ scope }: Block, snippet: Snippet): TextEdit[] {
  const { shared, configurations } = scope.component!;
  const rulesIn = (members: readonly MemberSyntax[]): Name[] =>
    members.flatMap((one) => (one.kind === 'requirement' || 'binders' in one ? [one.name] : []));
  const present = [shared, ...configurations].flatMap(({ members }) => rulesIn(members));
  const taken = new Set(present.map(({ text }) => text));
  return rulesIn(snippet.body.members).flatMap((old) => {
    const name = chooseName(undefined, [old.text], (one) => (taken.has(one) ? one : undefined));
    taken.add(name);
    return name === old.text ? [] : [replace(snippet, old, name)];
  });
}

function renameUses(
  compilation: Compilation,
  snippet: Snippet,
  newNames: ReadonlyMap<string, string>,
  portType?: string,
): TextEdit[] {
  const { definitions } = compilation;
  const scope = { definitions, portType: portType ? definitions.portType(portType) : undefined };
  return snippet.body.members.flatMap((member) => {
    if (member.kind === 'port' && member.body) {
      return renameUses(compilation, { ...snippet, body: member.body }, newNames, member.type.text);
    }
    return mentionsInMember(scope, member).flatMap(({ path, meanings }) => {
      const first = path.segments[0]!;
      const name = meanings[0]?.kind === 'field' ? undefined : newNames.get(first.text);
      return name && name !== first.text ? [replace(snippet, first, name)] : [];
    });
  });
}
