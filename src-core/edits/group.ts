import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import type { MemberSyntax } from '../syntax/ast';
import { componentBlock } from './add-member';
import { type Block, blockAt, declarationsOf, insertAt, replace, textOf } from './block';
import { constraintsAmong } from './copy-paste';
import { writeDeclaration } from './declare';
import { delegatedPath, delegationsOf, delegationText } from './delegation';
import type { Draft } from './draft';
import { eraseMembers } from './erase';
import type { Group } from './gesture';
import { chooseName, declarationNames, memberNames, nameAfter } from './names';
import type { Outcome } from './outcome';
import { type Use, usesOf } from './paths';
import { refuse } from './refusal';
import { excerpt, withComments } from './snippet';
import { writeMembers } from './write-members';

/** Moves instances, and all that concerns only them, into a new component that takes their place. */
export function group(draft: Draft, gesture: Group): Outcome {
  const { compilation } = draft;
  const { component } = gesture;
  const instances = [...new Set(gesture.instances)];
  const block = homeOf(draft, gesture);
  const site = { component, configuration: block.configuration };
  const type = chooseName(gesture.name, ['Group'], declarationNames(compilation));
  const uses = usesFrom(compilation, block, instances);
  const isFree = memberNames(compilation, block);
  const isHidden = (one: string): boolean =>
    uses.some((use) => use.block.scope.portType?.fields.has(one));
  const name = chooseName(undefined, [nameAfter(type)], (one) =>
    isHidden(one) ? one : isFree(one),
  );

  const moved = movedMembers(block, instances);
  const isMoved = (use: Use): boolean => moved.includes(use.member);
  const inside = [excerpt(block, moved)];
  const rewrites = new Map<Use, TextEdit>();
  for (const use of uses.filter((one) => !isMoved(one))) {
    rewrites.set(use, insertAt(use.block, use.path.segments[use.at]!.from, `${name}.`));
  }

  const { definitions } = compilation;
  const taken = new Set([
    ...instances,
    ...definitions.namesOf('constant'),
    ...definitions.literals.keys(),
  ]);
  for (const delegation of delegationsOf(uses, isMoved)) {
    const own = delegation.port.name;
    const qualified =
      delegation.uses[0]!.path.segments[0]!.text + own[0]!.toUpperCase() + own.slice(1);
    const port = chooseName(undefined, [own, qualified], (one) =>
      taken.has(one) ? one : undefined,
    );
    taken.add(port);
    inside.push(delegationText(compilation, delegation, port));
    for (const use of delegation.uses) {
      const comments = textOf(use.block, use.path).match(/\/\/.*\n|\/\*[^]*?\*\//g) ?? [];
      const path = delegatedPath(use, name, port);
      const kept = comments.filter((comment) => !path.includes(comment));
      rewrites.set(use, replace(use.block, use.path, kept.join('') + path));
    }
  }

  const erased = eraseMembers(block, moved, (member) => withComments(block, member));
  draft.apply([...rewrites.values(), ...erased]);
  const write = (where: typeof site, text: string): void =>
    draft.apply(writeMembers(draft.compilation, blockAt(draft.compilation, where), text));
  write(site, `component ${type} ${name}`);
  draft.apply([
    writeDeclaration(draft.compilation, block.file, 'component', `component ${type} {\n}`),
  ]);
  write({ component: type, configuration: undefined }, inside.join('\n'));

  const [error] = draft.newErrors();
  if (error) refuse(`These cannot be grouped: ${error.message}`);
  return {
    label: `Group into ${type}`,
    made: [{ kind: 'member', ...site, name }],
    instance: { component, member: name },
    heirs: instances.map((member) => ({
      from: { component, member },
      to: { component: type, member },
    })),
  };
}

/** The one block that declares all of the instances. */
function homeOf({ compilation }: Draft, gesture: Group): Block {
  componentBlock(compilation, gesture);
  const homes = gesture.instances.map((name) => {
    const [first] = declarationsOf(compilation, gesture, name);
    if (first?.syntax.kind !== 'instance') return refuse(`'${name}' is not an instance.`);
    return first.block;
  });
  if (homes.some(({ body }) => body !== homes[0]!.body)) {
    refuse('Group instances that are all shared, or all of one configuration.');
  }
  return homes[0] ?? refuse('Select the instances to group first.');
}

/** Leaves out the paths to namesakes in other configurations. */
function usesFrom(compilation: Compilation, home: Block, instances: readonly string[]): Use[] {
  const { component, configuration } = home;
  return usesOf(compilation, component, instances).filter(({ block, path, at }) => {
    const name = path.segments[at]!.text;
    const presence = home.scope.component!.members.get(name)!.presence;
    const hasNamesakes =
      configuration !== undefined &&
      (presence === 'always' ? home.scope.component!.configurations : presence).length > 1;
    if (!hasNamesakes) return true;
    if (at === 0 && block.configuration !== undefined) return block.configuration === configuration;
    return refuse(
      `'${name}' is in several configurations and is used outside them, so it cannot be grouped in one.`,
    );
  });
}

function movedMembers(block: Block, instances: readonly string[]): MemberSyntax[] {
  const constraints = constraintsAmong(block, instances);
  return block.body.members.filter((member) =>
    member.kind === 'instance'
      ? instances.includes(member.name.text)
      : constraints.includes(member),
  );
}
