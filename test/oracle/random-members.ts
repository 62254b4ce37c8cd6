import { apply, bodiesOf, count, membersOf, over } from './description';
import type { Body, Component, Description, Member, ValueType } from './description';
import type { Dice } from './dice';
import { randomNumber } from './random-number';
import { readsAnything } from './random-predicate';
import { boundOn, randomType } from './random-types';
import { chainsFrom } from './site';
import type { Site } from './site';

export interface Plan {
  dice: Dice;
  model: Description;
  isDroppable: boolean;
}

/** A component's members, with at most `room` instances below it and no optional statement. */
export function randomMembers(plan: Plan, name: string, room: number): Component {
  const { dice, model } = plan;
  const configurations = count(dice.pick([0, 0, 1, 2, 2, 2, 3])).map((index) => ({
    name: `k${index}`,
    members: [],
    statements: [],
  }));
  const component: Component = { name, members: [], statements: [], configurations };
  const homes = (): Body[] =>
    configurations.length === 0 || dice.chance(0.6)
      ? [component]
      : dice.shuffle(configurations).slice(0, dice.between(1, 2));
  const size = () => {
    const size = dice.chance(0.25) ? dice.pick([0, 1, 2, 2, 2, 2, 3]) : undefined;
    return { size, sizeText: size === 2 && dice.chance(0.3) ? 'N2' : undefined };
  };

  for (const index of count(model.components.length > 0 ? dice.between(1, 3) : 0)) {
    const shape = { name: `c${index}`, keyword: 'component', ...size() } as const;
    const costOf = (child: Component) => (shape.size ?? 1) * weightOf(child);
    const fitting = () => model.components.filter((child) => costOf(child) <= room);
    let child = index === 0 && dice.chance(0.8) ? fitting().at(-1) : dice.pick(fitting());
    for (const [at, body] of homes().entries()) {
      if (at > 0 && dice.chance(0.5)) child = dice.pick(fitting()) ?? child;
      if (!child) break;
      body.members.push({ ...shape, component: child, statements: [] });
      room -= costOf(child);
    }
  }
  for (const index of count(dice.between(model.components.length > 0 ? 0 : 1, 2))) {
    const portType = dice.pick(model.portTypes);
    const isChannel = portType.keyword === 'channel';
    const keywords: Member['keyword'][] =
      isChannel || (portType.keyword === 'typedef' && dice.chance(0.3))
        ? ['inputs', 'outputs']
        : ['requires', 'supports'];
    const shape = { name: `p${index}`, keyword: dice.pick(keywords), portType, ...size() };
    for (const body of homes()) body.members.push({ ...shape, statements: [] });
  }
  for (const index of count(dice.between(0, 2))) {
    const type = randomType(dice, plan.isDroppable);
    for (const body of homes()) {
      const member: Member = { name: `x${index}`, keyword: 'property', type, statements: [] };
      body.members.push(member);
      body.statements.push(...boundOn({ steps: [{ member }] }, type));
    }
  }
  if (dice.chance(0.4)) addQuality(plan, component, homes());
  return component;
}

/** A quality with an initialiser, which alone keeps it finite unless statements may be dropped. */
function addQuality({ dice, isDroppable }: Plan, component: Component, homes: Body[]) {
  const defined: ValueType[] = [
    { kind: 'real', text: '' },
    { kind: 'real', text: 'real' },
    { kind: 'integer', text: 'integer' },
  ];
  const type = isDroppable ? randomType(dice, true) : dice.pick(defined);
  if (type.kind !== 'integer' && type.kind !== 'real') return;
  const sites = homes.map((body) => siteOf(dice, component, body));
  for (const [at, body] of homes.entries()) {
    const member: Member = { name: 'q0', keyword: 'quality', type, statements: [] };
    let value = randomNumber(sites[at], 2, type.kind === 'integer' && dice.chance(0.7));
    if (!readsAnything(value)) value = randomNumber(sites[at], 0, true);
    const predicate = apply('=', over('read', { steps: [{ member }] }), value);
    member.statements.push({ predicate, isBound: !isDroppable });
    body.members.push(member);
  }
}

export function siteOf(dice: Dice, component: Component, body: Body): Site {
  const visible = body === component ? bodiesOf(component) : [component, body];
  return { dice, chains: chainsFrom(visible.flatMap(({ members }) => members)), binders: [] };
}

function weightOf(component: Component): number {
  const children = membersOf(component).filter((member) => member.component);
  return children.reduce((sum, each) => sum + (each.size ?? 1) * weightOf(each.component!), 1);
}
