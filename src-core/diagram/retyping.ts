import type { Layout, LayoutChange } from '../layout/layout';
import type { Component, Model, Subcomponent } from '../model/model';

/**
 * Tells from two successive models that a name is being retyped, so that its position follows
 * key by key: a name that appears takes over from one that went.
 */
export class Retyping {
  private model?: Model;
  /** What went last and has no heir yet, as when a name passes through one that is taken. */
  private goneComponents: string[] = [];
  private readonly goneInstances = new Map<string, Subcomponent[]>();

  follow(after: Model, layout: Layout): LayoutChange {
    const before = this.model;
    this.model = after;
    if (!before || before === after) return [];
    return [
      ...this.followComponents(before, after, layout),
      ...[...after.components.values()].flatMap((component) => {
        const old = before.components.get(component.name);
        return old && old !== component ? this.followInstances(old, component, layout) : [];
      }),
    ];
  }

  private followComponents(before: Model, after: Model, layout: Layout): LayoutChange {
    const gone = [...before.components.keys()].filter((name) => !after.components.has(name));
    const come = [...after.components.values()].filter(({ name }) => !before.components.has(name));
    if (gone.length > 0) this.goneComponents = gone;
    if (come.length !== 1 || this.goneComponents.length !== 1) return [];
    const [from, heir] = [this.goneComponents[0]!, come[0]!];
    if (from === heir.name || instancesOf(heir).length === 0) return [];
    this.goneComponents = [];
    return layout.rename({ component: from }, { component: heir.name });
  }

  private followInstances(before: Component, after: Component, layout: Layout): LayoutChange {
    const component = after.name;
    const gone = instancesOf(before).filter(({ name }) => !after.members.has(name));
    const come = instancesOf(after).filter(({ name }) => !before.members.has(name));
    const waiting = gone.length > 0 ? gone : (this.goneInstances.get(component) ?? []);
    const unclaimed = waiting.filter(({ name }) => !after.members.has(name));
    const isSwap = gone.length === 1 && come.length === 1;

    const change = come.flatMap((heir) => {
      const isKnown = layout.positionOf({ component, member: heir.name }) !== undefined;
      const at = unclaimed.findIndex((one) => isSwap || (!isKnown && typeOf(one) === typeOf(heir)));
      if (at < 0) return [];
      const [from] = unclaimed.splice(at, 1);
      return layout.rename({ component, member: from!.name }, { member: heir.name });
    });
    this.goneInstances.set(component, unclaimed);
    return change;
  }
}

function instancesOf({ members }: Component): Subcomponent[] {
  return [...members.values()].filter((member) => member.kind === 'subcomponent');
}

function typeOf({ alternatives }: Subcomponent): string {
  return [...alternatives.keys()].join();
}
