import { groupBy } from '../group-by';
import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import { lookUp } from '../model/scope';
import type { SegmentSyntax } from '../syntax/ast';
import { insertAt, replace, textOf } from './block';
import { erase } from './erase';
import type { MemberItem } from './item';
import { binderName } from './names';
import { expressionOf, mentionsIn, type Use, usesOf } from './paths';
import { nextToken } from './spacing';

/** Keeps the paths through a member sound when it becomes an array, or stops being one. */
export function followResize(
  compilation: Compilation,
  { component, name }: MemberItem,
  size: string,
): { edits: TextEdit[]; note?: string } {
  const member = compilation.model.components.get(component)?.members.get(name);
  if ((member?.size === undefined) === (size === '')) return { edits: [] };
  const uses = usesOf(compilation, component, [name]);
  if (size === '') return { edits: uses.flatMap(toSingle) };

  const edits = [...groupBy(uses, (use) => use.member).values()].flatMap(toArray);
  const picksFirst = edits.some(({ insert }) => insert === '[0]');
  const note = `Where one '${name}' is meant, the text now says '${name}[0]'.`;
  return { edits, note: picksFirst ? note : undefined };
}

/** Every element needs its link and counts in a sum, but one provider is enough. */
function toArray(uses: readonly Use[]): TextEdit[] {
  const { block, member, path } = uses[0]!;
  const expression = expressionOf(member);
  const index = (use: Use, text: string): TextEdit =>
    insertAt(block, segmentOf(use).to, `[${text}]`);

  if (!expression) return uses.map((use) => index(use, '0'));

  // `[...]` would make one choice for all elements.
  if (expression.kind !== 'link' && uses.some(isConsumer) && uses.every(({ at }) => at === 0)) {
    const words: string[] = textOf(block, expression).match(/\w+/g) ?? [];
    const binder = binderName((name) => words.includes(name) || !!lookUp(block.scope, name));
    const header = `forall ${binder} in ${path.segments[0]!.text}: `;
    return [insertAt(block, expression.from, header), ...uses.map((use) => index(use, binder))];
  }
  const isAlone =
    member.kind === 'constraint' && mentionsIn(block.scope, expression).length === uses.length;
  return uses.map((use) => {
    const { parent } = use;
    if (parent?.kind === 'link') {
      const isInStep = parent.provider.segments.some((segment) => segment.index === '...');
      return index(use, isConsumer(use) && !isInStep ? '...' : '0');
    }
    const isSummed = parent?.kind === 'call' && ['sum', 'min', 'max'].includes(parent.name.text);
    return index(use, isAlone || isSummed ? '...' : '0');
  });
}

function toSingle(use: Use): TextEdit[] {
  const { block, parent, path } = use;
  const { text, offset } = block;
  const { to, index } = segmentOf(use);
  if (parent && 'binder' in parent && parent.array === path && !index) {
    return erase(block, [{ from: parent.from, to: nextToken(text, offset + to) + 1 - offset }]);
  }
  if (!index) return [];
  const open = nextToken(text, offset + to);
  const end = index === '...' ? nextToken(text, open + 1) + 3 : offset + index.to;
  return [replace(block, { from: open - offset, to: nextToken(text, end) + 1 - offset }, '')];
}

function isConsumer({ parent, path }: Use): boolean {
  return parent?.kind === 'link' && parent.consumer === path;
}

function segmentOf({ path, at }: Use): SegmentSyntax {
  return path.segments[at]!;
}
