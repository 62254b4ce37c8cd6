import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import { isDeclaration } from '../model/outline-component';
import type { ExpressionSyntax, MemberSyntax } from '../syntax/ast';
import { type Block, blockAt, declarationOf, declarationsOf } from './block';
import { erase, eraseMembers } from './erase';
import type { Item } from './item';
import { expressionOf } from './paths';
import { pruneLinks } from './prune-links';
import { refuse } from './refusal';
import { eraseInitialiser } from './set-part';
import { writtenStatement } from './statement';

/** Gathers what is to go, so that neighbours and nested things are erased together. */
export class Removal {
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

  edit(edits: readonly TextEdit[]): void {
    this.others.push(...edits);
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
