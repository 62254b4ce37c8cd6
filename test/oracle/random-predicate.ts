import { apply, count, isChannel, isNeed, isNumeric, literal } from './description';
import { literalOf, over, whole } from './description';
import type { Expression, Member } from './description';
import { randomConstant, randomNumber } from './random-number';
import { pathAlong, pickChain, pickValue, spreading } from './site';
import type { Site } from './site';

const COMPARISONS = ['=', '=', '!=', '<', '<=', '>', '>='];

/** `linkShare` is how many of the atoms that may be links are. */
export function randomPredicate(site: Site, depth: number, linkShare: number): Expression {
  const { dice } = site;
  const part = (share = linkShare) => randomPredicate(site, depth - 1, share);
  const roll = depth > 0 ? dice.between(0, 99) : 99;

  if (roll < 7) return apply('!', part(0));
  if (roll < 20) return apply('=>', part(0), part());
  if (roll < 34) return apply(dice.pick(['&&', '||', '||']), part(), part());
  if (roll < 46) {
    const parts = count(dice.between(1, 3)).map(() => part());
    return apply(dice.pick(['all', 'any', 'any']), ...parts);
  }
  if (roll < 49) return apply(dice.pick(['=', '!=']), part(0), part(0));
  const quantified = roll < 62 && randomQuantifier(site, depth, linkShare);
  if (quantified) return quantified;
  return (dice.chance(linkShare) && randomLink(spreading(site), 'link')) || randomAtom(site);
}

function randomQuantifier(site: Site, depth: number, linkShare: number): Expression | undefined {
  const { dice } = site;
  const chain = dice.pick(site.chains.filter((each) => each.at(-1)!.size !== undefined));
  const start = chain && pathAlong({ ...site, spread: undefined }, chain.slice(0, -1));
  if (!start) return undefined;

  const member = chain.at(-1)!;
  const name = `i${site.binders.length}`;
  const isPositive = dice.chance(0.2);
  const binders = [...site.binders, { name, size: member.size!, isPositive }];
  const body = randomPredicate({ ...site, binders }, depth - 1, linkShare);
  const guard = apply('>', { ...apply('binder'), name }, whole(0));
  return {
    op: dice.pick(['forall', 'exists']),
    name,
    paths: [{ steps: [...start.steps, { member }] }],
    args: [isPositive ? apply('=>', guard, body) : body],
  };
}

const isConsumer = (chain: Member[]) => isNeed(chain.at(-1)!) === chain.length > 1;

export function randomLink(site: Site, op: 'link' | 'linked', need?: Member[]) {
  const ports = site.chains.filter((chain) => chain.at(-1)!.portType);
  const providersOf = (port: Member) =>
    ports.filter((chain) => {
      const other = chain.at(-1)!;
      const isAlike = other.portType === port.portType && isChannel(other) === isChannel(port);
      return isAlike && !isConsumer(chain);
    });
  const options = (need ? [need] : ports.filter(isConsumer)).flatMap((chain) =>
    providersOf(chain.at(-1)!).map((provider) => ({ chain, provider })),
  );
  const option = pickChain(site, options);
  const consumer = option && pathAlong(site, option.chain, need ? 1 : 0.5);
  const provider = consumer && pathAlong(site, option.provider, 0.2);
  return provider && over(op, consumer, provider);
}

function randomAtom(outer: Site): Expression {
  const { dice } = outer;
  const site = spreading(outer);
  const roll = dice.between(0, 99);
  const special =
    (roll < 14 && randomElection(site)) ||
    (roll >= 14 && roll < 22 && randomLink(site, 'linked')) ||
    (roll >= 22 && roll < 42 && randomSymbolic(site));
  if (special) return special;

  const left = randomNumber(site, dice.pick([0, 0, 1, 2]), false);
  if (dice.chance(0.07)) {
    const least = dice.between(-1, 2);
    return apply('range', left, whole(least), whole(least + dice.between(0, 2)));
  }
  const op = dice.chance(0.07) ? 'in' : dice.pick(COMPARISONS);
  // Equating an integer with a constant that is not whole is a static error.
  const isEquation = op === 'in' || op.endsWith('=');
  const right = () =>
    dice.chance(0.5) ? randomConstant(site, isEquation) : randomNumber(site, 1, isEquation);
  if (isEquation && left.op !== 'read' && !readsAnything(left)) return apply('<', left, right());
  return op === 'in' ? apply(op, left, right(), right()) : apply(op, left, right());
}

export const readsAnything = ({ paths, args }: Expression): boolean =>
  paths.length > 0 || args.some(readsAnything);

export function randomElection(site: Site): Expression | undefined {
  const options = site.chains
    .filter((chain) => chain.at(-1)!.component?.configurations.length)
    .map((chain) => ({ chain }));
  const chain = pickChain(site, options)?.chain;
  const path = chain && pathAlong(site, chain);
  if (!path) return undefined;
  const { name } = site.dice.pick(chain.at(-1)!.component!.configurations);
  return { ...over('configured', path), name };
}

/** An atom on Booleans, strings or an enumeration. */
function randomSymbolic(site: Site): Expression | undefined {
  const { dice } = site;
  const value = pickValue(site, (type) => !isNumeric(type));
  if (!value) return undefined;
  const { type } = value;
  const left = over('read', value.path);
  if (type.kind === 'boolean' && dice.chance(0.5)) return left;

  const isAlike = (other: typeof type) =>
    other.kind === type.kind && (type.kind !== 'enumeration' || other.domain === type.domain);
  const right = () => {
    const other = dice.chance(0.4) && pickValue(site, isAlike);
    if (other) return over('read', other.path);
    if (type.kind === 'string' && dice.chance(0.1)) return literal('other', '"other"');
    return literalOf(type, dice.pick(type.domain!));
  };
  if (dice.chance(0.15)) return apply('in', left, right(), right());
  const isOrdered = type.kind === 'boolean' || type.below;
  const op = dice.pick(isOrdered ? COMPARISONS : ['=', '!=']);
  return { ...apply(op, left, right()), below: type.below };
}
