import { componentBlock } from './add-member';
import type { Draft } from './draft';
import type { AddRequirement } from './gesture';
import { chooseName } from './names';
import type { Outcome } from './outcome';
import { refuse } from './refusal';
import { readSnippet } from './snippet';
import { writeMembers } from './write-members';

export function addRequirement(draft: Draft, gesture: AddRequirement): Outcome {
  const block = componentBlock(draft.compilation, gesture);
  const { name: owner, shared, configurations } = block.scope.component!;
  const visible = configurations.filter(({ name }) => (block.configuration ?? name) === name);
  const taken = [shared, ...visible]
    .flatMap(({ members }) => members)
    .flatMap((member) => (member.kind === 'requirement' ? [member.name.text] : []));
  const stem = gesture.keyword === 'assume' ? 'Assumption' : 'Requirement';
  const name = chooseName(gesture.name, [stem], (one) =>
    taken.includes(one) ? `'${owner}' already has a requirement '${one}'.` : undefined,
  );
  const text = `${gesture.keyword} ${name}: ${gesture.pattern}`;
  if (readSnippet(text).body.members.length > 1) refuse('Add one thing at a time.');
  draft.apply(writeMembers(draft.compilation, block, text));
  return { label: `Add ${name}` };
}
