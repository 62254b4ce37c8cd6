import { pathTo, readStep } from '@core/contract/instance-path';
import { isPresentIn, type Component, type Model, type Subcomponent } from '@core/model/model';

export interface Descent {
  /** `board` or `cams[0]`. */
  readonly step: string;
  /** Which of the member's alternatives is meant, if it has several. */
  readonly component?: string;
}

/** An instance on the way from the root to the open level. */
export interface Crumb {
  /** For the root, its name. */
  readonly step: string;
  readonly path: string;
  readonly component: Component;
}

/** Follows the descents for as long as the model has them. */
export function followTrail(model: Model, root: Component, descents: readonly Descent[]): Crumb[] {
  const trail: Crumb[] = [{ step: root.name, path: '', component: root }];
  for (const { step, component: wanted = '' } of descents) {
    const parent = trail.at(-1)!;
    const { member: name, index } = readStep(step);
    const member = parent.component.members.get(name);
    if (member?.kind !== 'subcomponent') break;
    const [first = ''] = member.alternatives.keys();
    const component = model.components.get(member.alternatives.has(wanted) ? wanted : first);
    if (!component) break;
    const fitted = stepOf(member, Math.max(0, Math.min(index ?? 0, (member.size ?? 1) - 1)));
    trail.push({ step: fitted, path: pathTo(parent.path, fitted), component });
  }
  return trail;
}

/** The shortest way down from `root` to an instance of `name`. */
export function findInstance(model: Model, root: string, name: string): Descent[] | undefined {
  const ways = new Map<string, Descent[]>([[root, []]]);
  for (const [reached, way] of ways) {
    if (reached === name) return way;
    for (const member of subcomponentsOf(model.components.get(reached))) {
      for (const component of member.alternatives.keys()) {
        if (member.size === 0 || ways.has(component)) continue;
        ways.set(component, [...way, { step: stepOf(member, 0), component }]);
      }
    }
  }
  return undefined;
}

/** Of the candidates, the first that is no part of another. */
export function outermost(candidates: readonly Component[]): Component | undefined {
  const parts = new Set(
    candidates.flatMap(subcomponentsOf).flatMap((member) => [...member.alternatives.keys()]),
  );
  const tops = candidates.filter(({ name }) => !parts.has(name));
  return (
    tops.find((top) => top.isSystem || subcomponentsOf(top).length > 0) ?? tops[0] ?? candidates[0]
  );
}

export function subcomponentsOf(component: Component | undefined): Subcomponent[] {
  return [...(component?.members.values() ?? [])].filter((one) => one.kind === 'subcomponent');
}

/** The member's component in that configuration of its owner, or else its first. */
export function alternativeIn(member: Subcomponent, configuration: number): string {
  const alternatives = [...member.alternatives];
  const fitting = alternatives.find(([, presence]) => isPresentIn(presence, configuration));
  return (fitting ?? alternatives[0])?.[0] ?? '';
}

function stepOf({ name, size }: Subcomponent, index: number): string {
  return size === undefined ? name : `${name}[${index}]`;
}
