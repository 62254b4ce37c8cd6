import { componentsUnder } from '@core/model/containment';
import type { Expression } from '@core/model/expression';
import {
  type Body,
  type Component,
  isNeed,
  type Member,
  type MemberDeclaration,
  type Model,
} from '@core/model/model';
import { isEmpty } from '../consistency/value-codes';
import { Mentions } from './mentions';

/**
 * Cuts from a model all that has no bearing on whether its root is consistent. With few statements
 * left, that is nearly the whole tree. A component that comes out as it did last time is the same
 * object, so that its summary is reused.
 */
export class Slicer {
  private readonly slices = new WeakMap<Component, { key: string; slice: Component }>();

  constructor(private readonly root: string) {}

  /** What the `observed` expressions of the root name stays too, with all the values it can take. */
  slice(model: Model, observed: readonly Expression[] = []): Model {
    const mentions = new Mentions(componentsUnder(model, [this.root]), observed);
    const burdens = new Burdens(model, model.components.get(this.root)!.isClosed);
    const components = new Map<string, Component>();
    const names = new Set([this.root]);
    for (const name of names) {
      const slice = this.sliceOf(model.components.get(name)!, mentions, burdens);
      components.set(name, slice);
      for (const member of slice.members.values()) {
        if (member.kind === 'subcomponent')
          member.alternatives.forEach((_, part) => names.add(part));
      }
    }
    return { ...model, components };
  }

  private sliceOf(component: Component, mentions: Mentions, burdens: Burdens): Component {
    const kept: Member[] = [];
    const standIns = new Set<string>();
    for (const member of component.members.values()) {
      if (mentions.hasMember(component.name, member.name) || burdens.isIn(member))
        kept.push(member);
      else for (const part of burdens.under(member)) standIns.add(part);
    }
    const named = mentions.lastConfiguration(component.name);
    const key = `${kept.map(({ name }) => name)} ${[...standIns]} ${named}`;
    if (this.slices.get(component)?.key !== key)
      this.slices.set(component, { key, slice: reduced(component, kept, [...standIns], named) });
    return this.slices.get(component)!.slice;
  }
}

/** What it takes to have a member that no statement names. */
class Burdens {
  private readonly known = new Map<string, readonly string[]>();

  constructor(
    private readonly model: Model,
    private readonly isClosed: boolean,
  ) {}

  /** Whether it may have no solution, for a cause that `under` does not give. */
  isIn(member: Member): boolean {
    if (member.size === 0) return false;
    if (member.kind === 'value') return isEmpty(member.type);
    if (member.kind === 'subcomponent') {
      return [...member.alternatives].some(
        ([part, presence]) => presence !== 'always' && this.of(part).length > 0,
      );
    }
    const { fields, statements } = this.model.portTypes.get(member.portType)!;
    const mustBeServed = this.isClosed && isNeed(member.direction);
    return mustBeServed || statements.length > 0 || [...fields.values()].some(isEmpty);
  }

  under(member: Member): readonly string[] {
    if (member.kind !== 'subcomponent' || member.size === 0) return [];
    return [...member.alternatives.keys()].flatMap((part) => this.of(part));
  }

  /** An instance that nothing reaches into has a solution just if each of these components has. */
  private of(name: string): readonly string[] {
    if (!this.known.has(name)) this.known.set(name, this.measure(this.model.components.get(name)!));
    return this.known.get(name)!;
  }

  private measure({ name, members, shared, configurations }: Component): readonly string[] {
    const burdensome = new Set([...members.values()].filter((member) => this.isIn(member)));
    const isIdle = ({ statements, declarations }: Body): boolean =>
      statements.length === 0 && !declarations.some(({ member }) => burdensome.has(member));
    if (!isIdle(shared) || !configurations.some(isIdle)) return [name];

    const others = [...members.values()].filter((member) => !burdensome.has(member));
    const parts = new Set(others.flatMap((member) => this.under(member)));
    // A link may give a part the solution that it lacks alone.
    const hasLinks = configurations.some((body) => body.statements.some((it) => it.links.length));
    return parts.size > 0 && hasLinks ? [name] : [...parts];
  }
}

/** Has those members, and one more for each of `standIns`. Ends with its first plain configuration after `named`. */
function reduced(
  component: Component,
  kept: readonly Member[],
  standIns: readonly string[],
  named: number,
): Component {
  const added = standIns.map(declarationOf);
  const members = new Map(
    [...kept, ...added.map(({ member }) => member)].map((member) => [member.name, member]),
  );
  const names = new Set(kept.map(({ name }) => name));
  const isKept = ({ member }: MemberDeclaration): boolean => names.has(member.name);
  const isInAll = ({ member, component: part }: MemberDeclaration): boolean =>
    (member.kind === 'subcomponent' ? member.alternatives.get(part!) : member.presence) ===
    'always';
  const lastSpecial = component.configurations.findLastIndex(
    ({ statements, declarations }) =>
      statements.length > 0 || !declarations.filter(isKept).every(isInAll),
  );
  const { shared, configurations } = component;
  return {
    ...component,
    members,
    shared: { ...shared, declarations: [...shared.declarations.filter(isKept), ...added] },
    configurations: configurations
      .slice(0, Math.max(lastSpecial, named) + 2)
      .map((body) => ({ ...body, declarations: body.declarations.filter(isKept) })),
  };
}

/** No name in a text can clash with it. */
function declarationOf(component: string): MemberDeclaration {
  const alternatives = new Map([[component, 'always' as const]]);
  const name = `#${component}`;
  const member = { kind: 'subcomponent', name, presence: 'always', alternatives } as const;
  return { member, component, span: { from: 0, to: 0 } };
}
