import { readStep } from '../contract/instance-path';
import type { Site } from '../edits/item';
import { elementKey, joinPath, type Place } from '../model/expression';
import {
  isBudgetDirection,
  type Body,
  type Component,
  type Model,
  type PortDirection,
  type PortMember,
  type Subcomponent,
} from '../model/model';
import { shapeBlock, type LooseBlock, type LoosePort } from './block-shape';
import type { Diagram, DrawnLink, Wire } from './diagram';
import type { Side } from './geometry';
import type { Unresolved } from './unresolved';

/** A longer array of instances stays one stack. */
export const MAX_EXPANDED = 128;
/** A longer array of ports is drawn as one. */
const MAX_PORT_ELEMENTS = 8;
const MAX_OPEN_CHOICES = 6;

const SIDES: Record<PortDirection, Side> = {
  inputs: 'left',
  outputs: 'right',
  supports: 'top',
  requires: 'bottom',
};

/** What is shared and, if one is named, that configuration. `expanded` names arrays. */
export function buildDiagram(
  model: Model,
  component: Component,
  configuration?: string,
  expanded: ReadonlySet<string> = new Set(),
  unresolved: readonly Unresolved[] = [],
): Diagram {
  const draft = new Draft(model, component, expanded);
  const own = component.configurations.find(({ name }) => name === configuration);
  const bodies: [Body, Site][] = [[component.shared, { component: component.name }]];
  if (own) bodies.push([own, { component: component.name, configuration }]);

  for (const [body, site] of bodies) draft.addMembers(body, site);
  for (const [body, site] of bodies) draft.addLinks(body, site);
  for (const { item, type } of unresolved) {
    if (item.configuration !== undefined && item.configuration !== configuration) continue;
    draft.blocks.set(item.name, { id: item.name, item, type, isElsewhere: false });
  }

  const blocks = [...draft.blocks.values()].map((block) =>
    shapeBlock(model, block, [...draft.portsOn(block.id).values()]),
  );
  const onFrame = [...draft.portsOn(undefined).values()];
  const ports = [
    ...blocks.flatMap((block) => block.ports),
    ...onFrame.map((port) => ({ ...port, offset: { x: 0, y: 0 } })),
  ];
  return {
    component,
    configuration,
    expanded,
    blocks: new Map(blocks.map((block) => [block.id, block])),
    ports: new Map(ports.map((port) => [port.id, port])),
    wires: draft.wires,
  };
}

/** The short arrays among whose elements the solver picks, which a stack would hide. */
export function arraysToChooseFrom({ shared, configurations, members }: Component): Set<string> {
  const choices = [shared, ...configurations]
    .flatMap(({ statements }) => statements.flatMap(({ links }) => links))
    .filter(({ isChoice }) => isChoice);
  const names = new Set(choices.flatMap(({ provider }) => provider.steps[0]?.member ?? []));
  return new Set(
    [...names].filter((name) => (members.get(name)?.size ?? Infinity) <= MAX_OPEN_CHOICES),
  );
}

class Draft {
  readonly blocks = new Map<string, LooseBlock>();
  readonly wires = new Map<string, Wire & { isChoice: boolean; links: DrawnLink[] }>();
  private readonly ports = new Map<string | undefined, Map<string, LoosePort>>();

  constructor(
    private readonly model: Model,
    private readonly component: Component,
    private readonly expanded: ReadonlySet<string>,
  ) {}

  portsOn(block: string | undefined): Map<string, LoosePort> {
    if (!this.ports.has(block)) this.ports.set(block, new Map());
    return this.ports.get(block)!;
  }

  addMembers(body: Body, site: Site): void {
    for (const { member, component: type = '' } of body.declarations) {
      if (member.kind === 'subcomponent') this.addBlocks(member, type, site, false);
      if (member.kind === 'port') this.addPorts(undefined, member, site);
    }
  }

  addLinks(body: Body, site: Site): void {
    body.statements.forEach(({ links }, statement) =>
      links.forEach((link, index) => {
        const [provider, consumer] = [this.portAt(link.provider), this.portAt(link.consumer)];
        if (!provider || !consumer) return;
        const id = `${provider.id}>${consumer.id}`;
        const wire = this.wires.get(id) ?? {
          id,
          provider: provider.id,
          consumer: consumer.id,
          isBudget: isBudgetDirection(consumer.member.direction),
          isChoice: true,
          links: [],
        };
        wire.isChoice &&= link.isChoice;
        wire.links.push({ link, item: { kind: 'statement', ...site, statement, link: index } });
        this.wires.set(id, wire);
      }),
    );
  }

  private addBlocks(member: Subcomponent, type: string, site: Site, isElsewhere: boolean): void {
    const component = this.model.components.get(type);
    const isExpanded = this.isExpanded(member);
    for (const index of isExpanded ? indicesOf(member.size!) : [undefined]) {
      const id = elementKey(member.name, index);
      const item = { kind: 'member', ...site, name: member.name, index } as const;
      const count = isExpanded ? undefined : member.size;
      const { isAnySize } = member;
      this.blocks.set(id, { id, item, type, component, count, isAnySize, isElsewhere });
      for (const port of component?.members.values() ?? []) {
        if (port.kind === 'port') this.addPorts(id, port, siteOf(component!, port));
      }
    }
  }

  private addPorts(block: string | undefined, member: PortMember, site: Site): void {
    for (const index of isSplit(member) ? indicesOf(member.size!) : [undefined]) {
      this.addPort(block, '', member, index, site);
    }
  }

  private addPort(
    block: string | undefined,
    below: string,
    member: PortMember,
    index: number | undefined,
    site: Site,
  ): LoosePort {
    const path = joinPath(below, elementKey(member.name, index));
    const id = joinPath(block ?? '', path);
    const count = index === undefined ? member.size : undefined;
    const port = this.portsOn(block).get(id) ?? {
      id,
      block,
      label: count === undefined ? path : `${path} ×${count}`,
      item: { kind: 'member', ...site, name: member.name, index },
      member,
      type: this.model.portTypes.get(member.portType),
      below,
      count,
      side: SIDES[member.direction],
    };
    this.portsOn(block).set(id, port);
    return port;
  }

  /** The drawn port that stands for a link's end, which is added if nothing shows it yet. */
  private portAt({ steps, member: name, key }: Place): LoosePort | undefined {
    const [first, ...rest] = steps;
    const owner = first ? this.model.components.get(steps.at(-1)!.component) : this.component;
    const member = owner?.members.get(name);
    if (member?.kind !== 'port') return undefined;

    let block: string | undefined;
    if (first) {
      const instance = this.component.members.get(first.member);
      if (instance?.kind !== 'subcomponent') return undefined;
      block = this.isExpanded(instance) ? first.key : first.member;
      if (!this.blocks.has(block)) {
        this.addBlocks(instance, first.component, siteOf(this.component, instance), true);
      }
    }
    const below = rest.map((step) => step.key).join('.');
    const index = isSplit(member) ? readStep(key).index : undefined;
    return this.addPort(block, below, member, index, siteOf(owner!, member));
  }

  private isExpanded({ name, size = 0 }: Subcomponent): boolean {
    return size > 0 && size <= MAX_EXPANDED && this.expanded.has(name);
  }
}

function isSplit({ size = 0 }: PortMember): boolean {
  return size > 0 && size <= MAX_PORT_ELEMENTS;
}

function indicesOf(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The first body that declares the member. */
function siteOf(component: Component, member: PortMember | Subcomponent): Site {
  const declares = ({ declarations }: Body): boolean =>
    declarations.some((declaration) => declaration.member.name === member.name);
  if (declares(component.shared)) return { component: component.name };
  return {
    component: component.name,
    configuration: component.configurations.find(declares)?.name,
  };
}
