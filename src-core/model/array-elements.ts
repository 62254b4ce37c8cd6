import { LIMITS } from '../limits';
import type { Component } from './model';
import type { Report } from './report';

/** Reports the array with which the model's arrays together pass their limit. */
export function checkArrayElements(
  components: ReadonlyMap<string, Component>,
  reporter: (component: string) => Report,
): void {
  let total = 0;
  for (const { name, members, shared, configurations } of components.values()) {
    for (const member of members.values()) {
      total += member.size ?? 0;
      if (total <= LIMITS.arrayElements) continue;
      const declarations = [shared, ...configurations].flatMap((body) => body.declarations);
      const { span } = declarations.find((declaration) => declaration.member === member)!;
      const most = LIMITS.arrayElements.toLocaleString('en');
      return reporter(name)(
        'limit',
        `A model's arrays have at most ${most} elements in all.`,
        span,
      );
    }
  }
}
