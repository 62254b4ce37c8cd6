import type { Compilation } from '../model/compile';
import { pathOf } from '../model/expression';
import { isConsumer } from '../model/link-rules';
import {
  isBudgetDirection,
  isPresentIn,
  type PortDirection,
  type PortMember,
} from '../model/model';
import { containmentFault } from './add-member';
import type { Connect, Gesture } from './gesture';
import type { Site } from './item';
import { type End, isArray, isOptional, linksTo, readEnds } from './link-ends';
import { writtenStatement } from './statement';

export interface LinkOption {
  readonly title: string;
  readonly gestures: readonly Gesture[];
}

/** What a wire between two ports may mean, the likeliest first. Refuses two that do not fit. */
export function linkOptions(compilation: Compilation, wire: Connect): LinkOption[] {
  const { consumer, provider } = readEnds(compilation, wire, wire.from, wire.to);
  const option = (title: string, ...gestures: Gesture[]): LinkOption => ({ title, gestures });
  const choice = { ...wire, isChoice: true };
  const canPair = !isArray(consumer) || consumer.elements.length === provider.elements.length;
  const always = isArray(provider) && !(isArray(consumer) && canPair) ? choice : wire;

  const existing = linksTo(compilation, wire, consumer);
  const served = new Set(existing.map(({ link }) => pathOf(link.consumer)));
  if (served.size > 0) {
    const providers = [...new Set(existing.map(({ link }) => pathOf(link.provider)))];
    const old = providers.length === 1 ? providers[0] : `${providers.length} providers`;
    // A link that is written once for a whole array, or for all tabs, is not this wire's to change.
    const isHere = existing.every(
      ({ item, link }) =>
        item.configuration === wire.configuration &&
        writtenStatement(compilation, item).statement.links.every(
          (other) => other.span.from !== link.span.from || served.has(pathOf(other.consumer)),
        ),
    );
    const removal: Gesture = { kind: 'delete', items: existing.map(({ item }) => item) };
    if (
      isHere &&
      always === choice &&
      providers.every((path) => provider.elements.includes(path))
    ) {
      return [option(`Let the solver choose one of ${provider.path}`, removal, choice)];
    }
    const choose = option(`Let the solver choose: ${old} or ${provider.path}`, choice);
    return [
      ...(isHere ? [choose, option(`Replace ${old}`, removal, always)] : []),
      option(`Link to ${provider.path} as well`, always),
    ];
  }
  if (isArray(provider)) {
    const choose = option(`Let the solver choose one of ${provider.path}`, choice);
    if (!canPair) return [choose];
    return isArray(consumer)
      ? [option('Link them one to one', wire), choose]
      : [choose, option('Link to every one of them', wire)];
  }
  const optional = [consumer, provider].find(isOptional);
  if (!optional) return [option('Link', wire)];
  return [
    option(`Link whenever ${optional.path} is there`, { ...wire, isGuarded: true }),
    option(`Always link, and rule out configurations without ${optional.path}`, wire),
  ];
}

/** The direction that a subcomponent's port needs, to be linked to this end. */
export function partnerDirection(end: End): PortDirection {
  if (isBudgetDirection(end.port.direction)) return isConsumer(end) ? 'supports' : 'requires';
  return isConsumer(end) ? 'outputs' : 'inputs';
}

/** The components that could be added at the site and linked to this end. */
export function fittingComponents(
  compilation: Compilation,
  site: Site,
  end: End,
): { type: string; port: PortMember }[] {
  const direction = partnerDirection(end);
  return [...compilation.model.components.values()].flatMap(({ name: type, members }) =>
    [...members.values()]
      .filter((member) => member.kind === 'port')
      .filter((port) => port.direction === direction && port.portType === end.port.portType)
      .filter(() => !containmentFault(compilation, site.component, type))
      .map((port) => ({ type, port })),
  );
}

/** The ports on the site's frame and on its blocks. */
export function portsAt({ model }: Compilation, site: Site): { path: string; port: PortMember }[] {
  const component = model.components.get(site.component);
  const index =
    component?.configurations.findIndex(({ name }) => name === site.configuration) ?? -1;
  return [...(component?.members.values() ?? [])].flatMap((member) => {
    if (member.kind === 'value' || !isPresentIn(member.presence, index)) return [];
    if (member.kind === 'port') return [{ path: member.name, port: member }];
    const [type = ''] =
      [...member.alternatives].find(([, where]) => isPresentIn(where, index)) ?? [];
    return [...(model.components.get(type)?.members.values() ?? [])]
      .filter((port) => port.kind === 'port')
      .map((port) => ({ path: `${member.name}.${port.name}`, port }));
  });
}
