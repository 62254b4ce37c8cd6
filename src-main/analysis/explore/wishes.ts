import {
  constant,
  type Ends,
  type Expression,
  fieldKey,
  type ValueExpression,
} from '@core/model/expression';
import { isBudgetDirection, isNeed, type PortMember } from '@core/model/model';
import { ZERO } from '@core/model/value';
import type { Instance, PortOf } from '@core/solution/instance';
import { valueAt } from './value-at';

/** From the one that prevails. Data comes before budgets, since demands follow from it. */
const KINDS = ['need', 'channel', 'budget', 'offer'] as const;

/** That a value be what an architect would read into it. */
export interface Wish {
  /** A delegated need or offer equals its consumers' sum; an ordered field, its provider's. */
  readonly kind: (typeof KINDS)[number];
  /** One instance of the frozen component whose statement it would be. */
  readonly place: Instance;
  readonly subject: ValueExpression;
  readonly target: Expression;
  /** The way in which the subject moves towards the target. */
  readonly goal: 'minimize' | 'maximize';
}

/** The wishes of a frozen solution, each component's once. */
export function wishesOf(top: Instance): Wish[] {
  const places = new Map([[top.component, top]]);
  for (const place of places.values()) {
    for (const child of place.children())
      if (!places.has(child.component)) places.set(child.component, child);
  }
  const wishes = [...places.values()].flatMap((place) => [
    ...place.witness.links.flatMap((link) => orderedWishes(place, link)),
    ...delegatedPorts(place).flatMap((port) => sumWishes(place, port)),
  ]);
  return wishes.sort((first, second) => KINDS.indexOf(first.kind) - KINDS.indexOf(second.kind));
}

function orderedWishes(place: Instance, { consumer, provider, portType }: Ends): Wish[] {
  const [asker, owner] = [place.follow(consumer.steps)!, place.follow(provider.steps)!];
  const { direction } = asker.component.members.get(consumer.member) as PortMember;
  const kind = isBudgetDirection(direction) ? 'budget' : 'channel';
  return [...place.model.portTypes.get(portType)!.fields].flatMap(([field, { ordering }]) => {
    if (ordering !== '<=' && ordering !== '>=') return [];
    const subject = valueAt(place, asker, fieldKey(consumer.key, field));
    const target = valueAt(place, owner, fieldKey(provider.key, field));
    return { kind, place, subject, target, goal: ordering === '<=' ? 'maximize' : 'minimize' };
  });
}

/** Those that hand a budget on, and whose consumers `place` may be the last to link. */
function delegatedPorts(place: Instance): (PortOf & { member: PortMember })[] {
  const providers = place.witness.links.map(({ provider }) => place.follow(provider.steps)!);
  const delegating = place.children().filter(({ witness }) => witness.links.length > 0);
  return [...new Set([place, ...providers, ...delegating])].flatMap((instance) =>
    instance
      .ports()
      .filter(({ key, member }) =>
        isNeed(member.direction)
          ? instance === place && instance.linkedTo(key, 'consumers').length > 0
          : instance !== place && instance.linkedTo(key, 'providers').length > 0,
      )
      .map((port) => ({ ...port, instance })),
  );
}

function sumWishes(place: Instance, port: PortOf & { member: PortMember }): Wish[] {
  const { instance, key, member } = port;
  const consumers = instance.linkedTo(key, 'consumers');
  if (!consumers.every((consumer) => isWithin(consumer.instance, place))) return [];
  const kind = isNeed(member.direction) ? 'need' : 'offer';
  const { fields } = place.model.portTypes.get(member.portType)!;
  return [...fields].flatMap(([field, { ordering, sort }]) => {
    if (ordering !== 'additive') return [];
    const operands = consumers.map((it) => valueAt(place, it.instance, fieldKey(it.key, field)));
    const target: Expression =
      operands.length > 0 ? { kind: 'sum', sort, operands } : constant(ZERO);
    const subject = valueAt(place, instance, fieldKey(key, field));
    return { kind, place, subject, target, goal: 'minimize' };
  });
}

function isWithin(instance: Instance | undefined, top: Instance): boolean {
  return instance === top || (!!instance && isWithin(instance.parent, top));
}
