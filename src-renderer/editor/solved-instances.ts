import { pathTo } from '@core/contract/instance-path';
import type { SolvedInstance } from '@core/service/hints';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { subcomponentsOf } from '../workspace/trail';

/** Each level is a request to the host, so a search through a huge tree has to end somewhere. */
const MOST_LEVELS = 40;

/**
 * The instances whose values are shown in a component's text: the one that is open in the diagram
 * or holds it, or else those below the open level, or else those below the root. Reactive.
 */
export function solvedInstances(name: string): SolvedInstance[] {
  const { trail, path } = useLevel();
  const crumb = trail.find(({ component }) => component.name === name);
  const open = crumb && useCheck().levelAt(crumb.path);
  if (open?.component === name)
    return [{ path: crumb!.path, state: open, children: open.children }];
  const holders = holdersOf(name);
  const near = instancesBelow(path, name, holders);
  return near.length > 0 || path === '' ? near : instancesBelow('', name, holders);
}

function instancesBelow(top: string, name: string, holders: ReadonlySet<string>): SolvedInstance[] {
  const check = useCheck();
  const hasParts = subcomponentsOf(useModel().model?.components.get(name)).length > 0;
  const found: SolvedInstance[] = [];
  const queue = [top];
  for (const parent of queue) {
    for (const [step, state] of check.levelAt(parent)?.children ?? []) {
      const path = pathTo(parent, step);
      if (state.component === name) {
        const level = hasParts && found.length < MOST_LEVELS ? check.levelAt(path) : undefined;
        found.push({ path, state, children: level?.children ?? [] });
      } else if (holders.has(state.component) && queue.length < MOST_LEVELS) queue.push(path);
    }
  }
  return found;
}

/** The components that may have one of this name somewhere inside. */
function holdersOf(name: string): Set<string> {
  const parents = new Map<string, string[]>();
  for (const component of useModel().model?.components.values() ?? []) {
    for (const part of subcomponentsOf(component).flatMap((one) => [...one.alternatives.keys()])) {
      if (!parents.has(part)) parents.set(part, []);
      parents.get(part)!.push(component.name);
    }
  }
  const holders = new Set(parents.get(name));
  for (const holder of holders) parents.get(holder)?.forEach((parent) => holders.add(parent));
  return holders;
}
