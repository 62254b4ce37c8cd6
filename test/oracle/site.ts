import { apply, membersOf, whole } from './description';
import type { Component, Expression, Member, Path, PortType, ValueType } from './description';
import type { Dice } from './dice';
import { lengthOf } from './meaning';

/** Where a statement stands, and so what it can name. */
export interface Site {
  dice: Dice;
  /** Every chain of members that a path can follow. */
  chains: Member[][];
  portType?: PortType;
  binders: { name: string; size: number; isPositive?: boolean }[];
  /** Shared by the paths of one atom or aggregate argument. Missing where `[...]` is illegal. */
  spread?: { length?: number };
}

export function chainsFrom(members: Member[]): Member[][] {
  const isPlain = (member: Member, index: number) => {
    const namesakes = members.filter(({ name }) => name === member.name);
    const isAlternative = namesakes.some(({ component }) => component !== member.component);
    return !isAlternative && members.indexOf(namesakes[0]) === index;
  };
  const below = (component?: Component) => (component ? chainsFrom(membersOf(component)) : []);
  return members
    .filter(isPlain)
    .flatMap((member) => [[member], ...below(member.component).map((rest) => [member, ...rest])]);
}

/** Short chains are likelier, and so are those that a binder can index. */
export function pickChain<T extends { chain: Member[] }>(site: Site, options: T[]): T | undefined {
  const cost = ({ chain }: T) =>
    site.binders.length > 0 && chain.some(({ size }) => size !== undefined) ? 0 : chain.length;
  const [first, second] = [site.dice.pick(options), site.dice.pick(options)];
  return first && (cost(first) <= cost(second) ? first : second);
}

/** Gives each array on the way an index. Fails where an empty array allows none. */
export function pathAlong(site: Site, chain: Member[], spreadShare = 0.5): Path | undefined {
  const { dice, spread } = site;
  const indexed = (maySpread: boolean): Path | undefined => {
    const steps = chain.map((member) => ({ member, index: indexInto(member, maySpread) }));
    const lacksIndex = steps.some(({ member, index }) => member.size !== undefined && !index);
    return lacksIndex ? undefined : { steps };
  };

  function indexInto({ size }: Member, maySpread: boolean): Expression | '...' | undefined {
    if (size === undefined) return undefined;
    const binder = dice.pick(site.binders.filter((each) => each.size <= size));
    if (binder && dice.chance(0.8)) {
      const index = { ...apply('binder'), name: binder.name };
      return binder.isPositive && dice.chance(0.5) ? apply('-', index, whole(1)) : index;
    }
    if (maySpread && (size === 0 || dice.chance(spreadShare))) return '...';
    return size > 0 ? whole(dice.between(0, size - 1)) : undefined;
  }

  const path = indexed(spread !== undefined);
  const length = path && lengthOf(path);
  if (length === undefined) return path;
  spread!.length ??= length;
  return spread!.length === length ? path : indexed(false);
}

/** A property or field of a wanted type. */
export function pickValue(
  site: Site,
  isWanted: (type: ValueType, last?: Member) => boolean,
): { path: Path; type: ValueType } | undefined {
  const own = (site.portType?.fields ?? []).filter(({ type }) => isWanted(type));
  if (own.length > 0 && (site.chains.length === 0 || site.dice.chance(0.6))) {
    const { name, type } = site.dice.pick(own);
    return { path: { steps: [], field: name }, type };
  }
  const options = site.chains.flatMap((chain) => {
    const last = chain.at(-1)!;
    const fields = last.type ? [{ name: '', type: last.type }] : (last.portType?.fields ?? []);
    return fields.filter(({ type }) => isWanted(type, last)).map((field) => ({ chain, ...field }));
  });
  const option = pickChain(site, options);
  const path = option && pathAlong(site, option.chain);
  return path && { path: { ...path, field: option.name }, type: option.type };
}

/** The site of a new atom or aggregate argument. */
export const spreading = (site: Site): Site => ({ ...site, spread: {} });
