import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import type { ExpressionSyntax, SegmentSyntax } from '../syntax/ast';
import { type Block, blocksMentioning, insertAt, replace } from './block';
import type { MemberItem } from './item';
import { expressionOf, type Mention, mentionsIn, segmentNaming } from './paths';
import { nextToken } from './spacing';

/** Keeps the paths through a member sound when it becomes an array, or stops being one. */
export function followResize(
  compilation: Compilation,
  { component, name }: MemberItem,
  size: string,
): { edits: TextEdit[]; note?: string } {
  const member = compilation.model.components.get(component)?.members.get(name);
  const edits: TextEdit[] = [];
  let note: string | undefined;
  if ((member?.size === undefined) === (size === '')) return { edits };

  for (const block of blocksMentioning(compilation, [name])) {
    for (const syntax of block.body.members) {
      const mentions = mentionsIn(block.scope, expressionOf(syntax));
      const isIt = (mention: Mention): boolean => segmentNaming(mention, component, [name]) >= 0;
      const isAlone = syntax.kind === 'constraint' && mentions.every(isIt);
      for (const mention of mentions.filter(isIt)) {
        const segment = mention.path.segments[segmentNaming(mention, component, [name])]!;
        if (size === '') edits.push(...dropIndex(block, segment));
        else if (isAlone || suitsAll(mention)) edits.push(insertAt(block, segment.to, '[...]'));
        else {
          edits.push(insertAt(block, segment.to, '[0]'));
          note = `Where one '${name}' is meant, the text now says '${name}[0]'.`;
        }
      }
    }
  }
  return { edits, note };
}

/** Every element needs its link and counts in a sum, but one provider is enough. */
function suitsAll({ path, parent }: Mention): boolean {
  if (parent?.kind === 'call') return ['sum', 'min', 'max'].includes(parent.name.text);
  const isPlain = (end: ExpressionSyntax): boolean =>
    end.kind === 'path' && end.segments.every(({ index }) => index !== '...');
  return parent?.kind === 'link' && parent.consumer === path && isPlain(parent.provider);
}

function dropIndex(block: Block, { to, index }: SegmentSyntax): TextEdit[] {
  const { text, offset } = block;
  if (!index) return [];
  const open = nextToken(text, offset + to);
  const end = index === '...' ? nextToken(text, open + 1) + 3 : offset + index.to;
  return [replace(block, { from: open - offset, to: nextToken(text, end) + 1 - offset }, '')];
}
