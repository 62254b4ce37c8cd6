import { LIMITS } from '../limits';
import type { Report } from './report';
import type { Component, MemberDeclaration, Model } from './model';

const known = new WeakMap<Component, ReadonlyMap<string, MemberDeclaration>>();

/** The components that this one holds in any configuration, each with a declaration of it. */
export function partsOf(component: Component): ReadonlyMap<string, MemberDeclaration> {
  let parts = known.get(component);
  if (!parts) {
    const declarations = [component.shared, ...component.configurations].flatMap(
      (body) => body.declarations,
    );
    parts = new Map(
      declarations.flatMap((part) => (part.component ? [[part.component, part]] : [])),
    );
    known.set(component, parts);
  }
  return parts;
}

/** The roots and every component that they may hold, each after all that hold it. */
export function componentsUnder(model: Model, roots: readonly string[]): Component[] {
  const finished = new Set<Component>();
  const visit = (name: string): void => {
    const component = model.components.get(name)!;
    if (finished.has(component)) return;
    [...partsOf(component).keys()].reverse().forEach(visit);
    finished.add(component);
  };
  roots.forEach(visit);
  return [...finished].reverse();
}

/** Reports components that contain themselves, and containment past the limit. */
export function checkContainment(
  components: ReadonlyMap<string, Component>,
  reporter: (component: string) => Report,
): void {
  const heights = new Map<string, number>();
  const trail: string[] = [];
  let isTooDeep = false;

  const heightOf = (name: string): number => {
    if (heights.has(name)) return heights.get(name)!;
    let height = 0;
    trail.push(name);
    for (const [part, { span }] of partsOf(components.get(name)!)) {
      if (isTooDeep) break;
      if (!heights.has(part) && trail.includes(part)) {
        const cycle = [name, ...trail.slice(trail.indexOf(part))].join(' → ');
        reporter(name)('containment-cycle', `'${name}' contains itself: ${cycle}.`, span);
        continue;
      }
      height =
        trail.length > LIMITS.containmentDepth ? Infinity : Math.max(height, heightOf(part) + 1);
      if (height > LIMITS.containmentDepth && !isTooDeep) {
        isTooDeep = true;
        reporter(name)('limit', `Components nest at most ${LIMITS.containmentDepth} deep.`, span);
      }
    }
    trail.pop();
    heights.set(name, height);
    return height;
  };
  for (const name of components.keys()) heightOf(name);
}
