import type { Compilation } from '../model/compile';
import { isBudgetDirection, isNeed, type PortMember } from '../model/model';
import type { MemberMeaning } from '../model/scope';
import { declarationsOf, textOf } from './block';
import type { Use } from './paths';

/** A port inside the group that gets a counterpart on the group's frame. */
export interface Delegation {
  readonly port: PortMember;
  /** The links that cross the frame there. */
  readonly uses: readonly Use[];
}

/**
 * The ports that can be delegated with no change of meaning. A delegating link is always made, so
 * it would force an optional port, and leave a need open where that is served some other way.
 */
export function delegationsOf(uses: readonly Use[], isMoved: (use: Use) => boolean): Delegation[] {
  const byPort = new Map<string, Use[]>();
  for (const use of uses) {
    const last = use.meanings.findIndex(
      (one) => one.kind === 'member' && one.member.kind === 'port',
    );
    if (last < 0) continue;
    const key = use.path.segments.slice(use.at, last + 1).map(({ text }) => text);
    byPort.set(key.join('.'), [...(byPort.get(key.join('.')) ?? []), use]);
  }

  const crosses = (use: Use): boolean => {
    if (use.parent?.kind !== 'link' || use.at > 0 || isMoved(use)) return false;
    return uses.filter(({ parent }) => parent === use.parent).length === 1;
  };
  return [...byPort.values()].flatMap((all) => {
    const crossing = all.filter(crosses);
    const steps = (crossing[0]?.meanings ?? []) as MemberMeaning[];
    const port = steps.at(-1)?.member;
    if (port?.kind !== 'port') return [];
    const isOptional = steps.slice(1).some(({ member }) => member.presence !== 'always');
    const arrays = steps.filter(({ member }) => member.size !== undefined);
    const isWatched = all.some(
      ({ parent }) => parent?.kind === 'call' && ['linked', 'used'].includes(parent.name.text),
    );
    const isServedOtherwise =
      isNeed(port.direction) && all.some((use) => use.parent?.kind === 'link' && !crosses(use));
    const isSafe = !isOptional && arrays.length <= 1 && !isWatched && !isServedOtherwise;
    return isSafe ? [{ port, uses: crossing }] : [];
  });
}

/** The group's port, and the link from it to the port inside. */
export function delegationText(
  compilation: Compilation,
  { port, uses }: Delegation,
  name: string,
): string {
  const steps = uses[0]!.meanings as MemberMeaning[];
  const array = steps.find(({ member }) => member.size !== undefined);
  const inner = steps.map((step) => step.member.name + (step === array ? '[...]' : '')).join('.');
  const outer = array ? `${name}[...]` : name;
  const [consumer, provider] = isNeed(port.direction) ? [inner, outer] : [outer, inner];
  const link = isBudgetDirection(port.direction)
    ? `${consumer} runs on ${provider}`
    : `${provider} outputs to ${consumer}`;
  const size = array ? `[${sizeText(compilation, array)}]` : '';
  return `${port.direction} ${port.portType} ${name}${size}\n${link}`;
}

/** The path from outside to the group's port, keeping the index that the old one had. */
export function delegatedPath({ block, path }: Use, group: string, port: string): string {
  const index = path.segments.find((segment) => segment.index)?.index;
  if (!index) return `${group}.${port}`;
  return `${group}.${port}[${index === '...' ? index : textOf(block, index)}]`;
}

function sizeText(compilation: Compilation, { owner, member }: MemberMeaning): string {
  const { block, syntax } = declarationsOf(compilation, { component: owner.name }, member.name)[0]!;
  return 'size' in syntax && syntax.size ? textOf(block, syntax.size) : String(member.size);
}
