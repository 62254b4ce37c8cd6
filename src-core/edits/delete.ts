import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import { isDeclaration } from '../model/outline-component';
import { insideOf } from '../model/scope';
import type { ExpressionSyntax, MemberSyntax } from '../syntax/ast';
import {
  type Block,
  blockAt,
  blocksMentioning,
  declarationOf,
  declarationsOf,
  holds,
} from './block';
import type { Draft } from './draft';
import { erase, eraseMembers } from './erase';
import type { Item } from './item';
import type { Outcome } from './outcome';
import { expressionOf, linksIn, type Mention, mentionsIn } from './paths';
import { pruneLinks } from './prune-links';
import { refuse } from './refusal';
import { eraseInitialiser } from './set-part';
import { writtenStatement } from './statement';

export function deleteItems(draft: Draft, items: readonly Item[]): Outcome {
  const { compilation } = draft;
  if (items.length === 0) refuse('Select what to delete first.');
  const removal = new Removal();
  for (const item of items) removal.add(compilation, item);
  draft.apply(removal.edits());
  draft.apply(dependants(draft.compilation, removal.names));

  const [error] = items.some(({ kind }) => kind === 'declaration') ? draft.newErrors() : [];
  if (error) {
    const [user] = [...draft.compilation.model.origins].findLast(
      ([, { file, offset }]) => file === error.file && offset <= error.from,
    )!;
    refuse(`'${user}' still uses ${describe(items)}. Delete that use first.`);
  }
  return { label: `Delete ${describe(items).replaceAll("'", '')}`, made: [], note: removal.note };
}

function describe([first, ...others]: readonly Item[]): string {
  if (others.length > 0) return `${others.length + 1} items`;
  if (first!.kind !== 'statement') return `'${first!.name}'`;
  return first!.link === undefined ? 'constraint' : 'link';
}

/** Gathers what is to go, so that neighbours and nested things are erased together. */
class Removal {
  /** Of the members and configurations that go. */
  readonly names = new Set<string>();
  note?: string;
  private readonly blocks = new Map<Block['body'], { block: Block; members: MemberSyntax[] }>();
  private readonly links = new Map<MemberSyntax, { block: Block; dead: ExpressionSyntax[] }>();
  private readonly others: TextEdit[] = [];

  add(compilation: Compilation, item: Item): void {
    if (item.kind === 'declaration') {
      const source = declarationOf(compilation, item.name);
      this.others.push(...erase(source, [source.syntax]));
    } else if (item.kind === 'configuration') {
      const { body, start } = blockAt(compilation, { ...item, configuration: item.name });
      const outer = blockAt(compilation, { component: item.component });
      this.drop(
        outer,
        outer.body.members.find(({ from }) => from === start)!,
      );
      this.names.add(item.name);
      body.members.filter(isDeclaration).forEach(({ name }) => this.names.add(name.text));
    } else if (item.kind === 'member') {
      const all = declarationsOf(compilation, item, item.name);
      const own = all.filter(({ block }) => block.configuration === item.configuration);
      if (all.length === 0) refuse(`There is no '${item.name}' any more.`);
      for (const { block, syntax } of own.length > 0 ? own : all) this.drop(block, syntax);
      this.names.add(item.name);
    } else {
      const { statement, block, member, link } = writtenStatement(compilation, item);
      if (member.kind === 'property') this.others.push(...eraseInitialiser(block, member));
      else if (!link) this.drop(block, member);
      else {
        this.links.set(member, { block, dead: [...(this.links.get(member)?.dead ?? []), link] });
        const count = statement.links.filter(({ span }) => span.from === link.from).length;
        if (count > 1) this.note = `That was written once for ${count} links, so all have gone.`;
      }
    }
  }

  drop(block: Block, member: MemberSyntax): void {
    const members = this.blocks.get(block.body)?.members ?? [];
    this.blocks.set(block.body, { block, members: [...members, member] });
  }

  prune(block: Block, member: MemberSyntax, isDead: (part: ExpressionSyntax) => boolean): void {
    const edits = pruneLinks(block, expressionOf(member)!, isDead);
    if (edits === 'all') this.drop(block, member);
    else this.others.push(...edits);
  }

  edits(): TextEdit[] {
    for (const [member, { block, dead }] of this.links) {
      this.prune(block, member, (part) => dead.includes(part));
    }
    const erased = [...this.blocks.values()].map(({ block, members }) =>
      eraseMembers(block, members),
    );
    const edits = [...erased.flat(), ...this.others];
    const isSwallowed = (edit: TextEdit): boolean =>
      edits.some(({ file, from, to }) => file === edit.file && from < edit.from && edit.to < to);
    return edits.filter((edit) => edit.insert === '' || !isSwallowed(edit));
  }
}

/**
 * Erases the links to what has gone, and the statements that were about it alone or defined it.
 * A constraint that relates it to other things stays, for the architect to mend.
 */
function dependants(compilation: Compilation, names: ReadonlySet<string>): TextEdit[] {
  const { definitions } = compilation;
  const dangles = ({ path, meanings, parent }: Mention): boolean => {
    if (meanings.length < path.segments.length) {
      return path.segments.slice(0, meanings.length + 1).some(({ text }) => names.has(text));
    }
    if (parent?.kind !== 'configured' || !names.has(parent.configuration.text)) return false;
    const inside = insideOf(definitions, meanings.at(-1)!);
    const left = inside && 'configurations' in inside ? inside.configurations : [];
    return !left.some(({ name }) => name === parent.configuration.text);
  };

  const removal = new Removal();
  for (const block of blocksMentioning(compilation, [...names])) {
    for (const member of block.body.members) {
      const expression = member.kind === 'property' ? undefined : expressionOf(member);
      const mentions = mentionsIn(block.scope, expression);
      const dangling = mentions.filter(dangles).map(({ path }) => path);
      if (!expression || dangling.length === 0) continue;
      const isEquation = expression.kind === 'comparison' && expression.comparator === '=';
      const definesIt = isEquation && expression.left === dangling[0];
      if (definesIt || dangling.length === mentions.length) removal.drop(block, member);
      else if (linksIn(expression).length > 0) {
        removal.prune(block, member, (part) => dangling.some((path) => holds(part, path)));
      }
    }
  }
  return removal.edits();
}
