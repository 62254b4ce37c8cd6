import type { Compilation } from '../model/compile';
import { insideOf } from '../model/scope';
import { blocksMentioning, holds } from './block';
import type { Draft } from './draft';
import type { Item } from './item';
import type { Outcome } from './outcome';
import { expressionOf, linksIn, type Mention, mentionsInMember } from './paths';
import { pruneTerms } from './prune-terms';
import { refuse } from './refusal';
import { Removal } from './removal';

export function deleteItems(draft: Draft, items: readonly Item[]): Outcome {
  const { compilation } = draft;
  if (items.length === 0) refuse('Select what to delete first.');
  const removal = new Removal();
  for (const item of items) removal.add(compilation, item);
  draft.apply(removal.edits());
  const further = dependants(draft.compilation, removal.names);
  draft.apply(further.edits());

  const [error] = items.some(({ kind }) => kind === 'declaration') ? draft.newErrors() : [];
  if (error) {
    const [user] = [...draft.compilation.model.origins].findLast(
      ([, { file, offset }]) => file === error.file && offset <= error.from,
    )!;
    refuse(`'${user}' still uses ${describe(items)}. Delete that use first.`);
  }
  return {
    label: `Delete ${describe(items).replaceAll("'", '')}`,
    made: [],
    note: removal.note ?? further.note,
  };
}

function describe([first, ...others]: readonly Item[]): string {
  if (others.length > 0) return `${others.length + 1} items`;
  if (first!.kind !== 'statement') return `'${first!.name}'`;
  return first!.link === undefined ? 'constraint' : 'link';
}

/**
 * The links to what has gone, its terms in sums, and the statements that were about it alone or
 * defined it. Any other constraint that relates it to other things stays, for the architect to mend.
 */
function dependants(compilation: Compilation, names: ReadonlySet<string>): Removal {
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
      const expression = expressionOf(member);
      const mentions = mentionsInMember(block.scope, member);
      const gone = mentions.filter(dangles).map(({ path }) => path);
      if (gone.length === 0 || member.kind === 'behavior') continue;
      const alive = mentions.map(({ path }) => path).filter((path) => !gone.includes(path));
      if (!expression) {
        const events = member.kind === 'interaction' ? member.participants : [];
        const lostParticipant = events.some((event) =>
          gone.some(({ from }) => from === event.from),
        );
        if (lostParticipant || alive.length === 0) removal.drop(block, member);
        continue;
      }
      const isEquation = expression.kind === 'comparison' && expression.comparator === '=';
      const isObsolete = alive.length === 0 || (isEquation && expression.left === gone[0]);

      if (isObsolete && member.kind !== 'property') removal.drop(block, member);
      else if (linksIn(expression).length > 0) {
        removal.prune(block, member, (part) => gone.some((path) => holds(part, path)));
      } else {
        const edits = pruneTerms(block, expression, gone, alive);
        removal.edit(edits ?? []);
        if (edits) removal.note = 'The sums that counted it now do without.';
      }
    }
  }
  return removal;
}
