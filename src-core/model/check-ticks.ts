import { DEFAULT_TICK, durationFault } from './duration';
import type { Duration } from './dynamics';
import type { Component } from './model';
import type { Report } from './report';

/**
 * Each duration below a system must fit that system's tick. Where the tick depends on the
 * configuration, or the root is no system, `verify` checks this.
 */
export function checkTicks(
  components: ReadonlyMap<string, Component>,
  reporter: (name: string) => Report,
): void {
  const durations = new Map([...components].map(([name, one]) => [name, durationsIn(one)]));
  if ([...durations.values()].every((some) => some.length === 0)) return;
  for (const { name: root, isSystem, shared, configurations } of components.values()) {
    if (!isSystem || configurations.some(({ dynamics }) => dynamics?.tick)) continue;
    const tick = shared.dynamics?.tick ?? DEFAULT_TICK;
    const below = new Set([root]);
    for (const name of below) {
      for (const duration of durations.get(name) ?? []) {
        const fault = durationFault(duration, tick, root);
        if (fault) reporter(name)(fault.code, fault.message, duration.span);
      }
      for (const member of components.get(name)?.members.values() ?? []) {
        if (member.kind === 'subcomponent')
          member.alternatives.forEach((_, part) => below.add(part));
      }
    }
  }
}

function durationsIn({ shared, configurations }: Component): Duration[] {
  return [shared, ...configurations]
    .flatMap(({ dynamics }) => dynamics?.requirements ?? [])
    .flatMap(({ held, within, lasting }) => [held, within, lasting])
    .filter((duration) => duration !== undefined);
}
