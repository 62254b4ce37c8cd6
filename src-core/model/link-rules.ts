import type { Problem } from '../syntax/problem';
import { isBudgetDirection, isNeed, type PortMember } from './model';

export interface LinkEnd {
  readonly port: PortMember;
  /** Whether it is a port of the component that makes the link, rather than of a descendant. */
  readonly isOwn: boolean;
  /** For messages. */
  readonly path: string;
}

/** Seen from inside, a component's own ports change roles; that is delegation. */
export function isConsumer({ port, isOwn }: Pick<LinkEnd, 'port' | 'isOwn'>): boolean {
  return isNeed(port.direction) !== isOwn;
}

/** Why these two cannot be linked, if they cannot. */
export function linkFault(
  consumer: LinkEnd,
  provider: LinkEnd,
): Pick<Problem, 'code' | 'message'> | undefined {
  const isBudget = isBudgetDirection(consumer.port.direction);
  if (isBudget !== isBudgetDirection(provider.port.direction)) {
    const [budget, channel] = isBudget ? [consumer, provider] : [provider, consumer];
    const message = `'${budget.path}' is a budget port, but '${channel.path}' is a channel port.`;
    return { code: 'port-kind', message };
  }
  if (consumer.port.portType !== provider.port.portType) {
    const [first, second] = [consumer, provider].map(
      ({ path, port }) => `'${path}' has type ${port.portType}`,
    );
    return { code: 'link-type', message: `${first}, but ${second}.` };
  }
  const wrong = isConsumer(consumer) ? isConsumer(provider) && provider : consumer;
  if (!wrong) return undefined;
  const verbs = isBudget ? ['run on anything', 'supply a budget'] : ['receive', 'send'];
  const whose = wrong.isOwn ? "the component's own" : "a subcomponent's";
  const message = `'${wrong.path}' is ${whose} '${wrong.port.direction}' port, so here it cannot ${verbs[wrong === consumer ? 0 : 1]}.`;
  return { code: 'link-direction', message };
}
