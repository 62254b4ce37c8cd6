import type { Compilation } from '../model/compile';
import { elementKey, type LinkExpression, pathOf } from '../model/expression';
import { isConsumer, type LinkEnd, linkFault } from '../model/link-rules';
import { isBudgetDirection } from '../model/model';
import { type MemberMeaning, meaningsOf } from '../model/scope';
import type { Site, StatementItem } from './item';
import { orRefusal, refuse } from './refusal';

/** A port as a gesture names it. */
export interface End extends LinkEnd {
  readonly segments: readonly EndSegment[];
  /** The path of each port that it stands for: several where an array has no index. */
  readonly elements: readonly string[];
}

export interface EndSegment extends MemberMeaning {
  readonly index?: number | 'all';
}

export interface Ends {
  readonly consumer: End;
  readonly provider: End;
}

/** Why no wire can join these two ports, if none can. Cheap enough to ask of every port. */
export function connectionFault(
  compilation: Compilation,
  site: Site,
  from: string,
  to: string,
): string | undefined {
  const ends = orRefusal(() => readEnds(compilation, site, from, to));
  return 'refusal' in ends ? ends.refusal : undefined;
}

/** Tells the consumer from the provider, and refuses two that do not fit or are linked already. */
export function readEnds(compilation: Compilation, site: Site, from: string, to: string): Ends {
  const [first, second] = [readEnd(compilation, site, from), readEnd(compilation, site, to)];
  if (first.path === second.path) refuse('A link joins two different ports.');
  const [consumer, provider] = isConsumer(first) ? [first, second] : [second, first];
  const fault = linkFault(consumer, provider);
  if (fault) refuse(fault.code === 'link-direction' ? sameRole(first, second) : fault.message);

  const made = linksTo(compilation, site, consumer)
    .map(({ link }) => link)
    .filter((link) => provider.elements.includes(pathOf(link.provider)));
  const isCovered = (end: End, role: 'consumer' | 'provider'): boolean =>
    new Set(made.map((link) => pathOf(link[role]))).size === end.elements.length;
  if (made.length > 0 && isCovered(consumer, 'consumer') && isCovered(provider, 'provider')) {
    refuse(`'${first.path}' and '${second.path}' are linked already.`);
  }
  return { consumer, provider };
}

export function readEnd({ definitions }: Compilation, site: Site, path: string): End {
  const component = definitions.component(site.component);
  const index = component?.configurations.findIndex(({ name }) => name === site.configuration);
  const configuration = index === -1 ? undefined : index;
  const written = [...path.matchAll(/([^.[\]]+)(?:\[([^\]]*)\])?/g)];
  const names = written.map(([, text]) => ({ text: text!, from: 0, to: 0 }));
  const meanings = meaningsOf({ definitions, component, configuration }, names);
  const last = meanings.at(-1);
  if (last?.kind === 'member' && last.member.kind === 'subcomponent' && !last.component) {
    refuse(`'${last.member.name}' differs between configurations. Link it inside each of them.`);
  }
  if (meanings.length < names.length || last?.kind !== 'member' || last.member.kind !== 'port') {
    return refuse(`There is no port '${path}' here.`);
  }

  const segments = (meanings as MemberMeaning[]).map((meaning, at): EndSegment => {
    const digits = written[at]![2] ?? '';
    if (meaning.member.size === undefined) return meaning;
    return { ...meaning, index: /^\d+$/.test(digits) ? Number(digits) : 'all' };
  });
  const isOwn = segments.length === 1;
  return { port: last.member, isOwn, path, segments, elements: elementsOf(segments) };
}

/** The links, shared or of the site's configuration, that serve the consumer. */
export function linksTo(
  { model }: Compilation,
  { component, configuration }: Site,
  consumer: End,
): { item: StatementItem; link: LinkExpression }[] {
  const { shared, configurations } = model.components.get(component)!;
  const own = configurations.find(({ name, span }) => span && name === configuration);
  const found: { item: StatementItem; link: LinkExpression }[] = [];
  for (const body of own ? [shared, own] : [shared]) {
    const site = { component, configuration: body === own ? configuration : undefined };
    body.statements.forEach(({ links }, statement) =>
      links.forEach((link, index) => {
        if (link.consumer.member !== consumer.port.name) return;
        if (!consumer.elements.includes(pathOf(link.consumer))) return;
        found.push({ link, item: { kind: 'statement', ...site, statement, link: index } });
      }),
    );
  }
  return found;
}

export function isArray({ segments }: End): boolean {
  return segments.some(({ index }) => index === 'all');
}

/** Whether some configuration of an instance on the way lacks it. */
export function isOptional({ segments }: End): boolean {
  return segments.slice(1).some(({ member }) => member.presence !== 'always');
}

function elementsOf(segments: readonly EndSegment[]): string[] {
  let paths = [''];
  for (const { member, index } of segments) {
    const indices = index === 'all' ? [...Array(member.size).keys()] : [index];
    paths = paths.flatMap((path) =>
      indices.map((one) => (path ? `${path}.` : '') + elementKey(member.name, one)),
    );
  }
  return paths;
}

function sameRole(first: End, second: End): string {
  const [takes, gives] = isBudgetDirection(first.port.direction)
    ? ['need', 'supply']
    : ['receive', 'send'];
  const [does, wanted] = isConsumer(first) ? [takes, gives] : [gives, takes];
  return `'${first.path}' and '${second.path}' both ${does} ${first.port.portType} here; one end must ${wanted} it.`;
}
