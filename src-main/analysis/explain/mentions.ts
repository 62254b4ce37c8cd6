import { type Expression, type Step, visitExpression } from '@core/model/expression';
import type { Component } from '@core/model/model';

/** Of one expression. Its own component goes by the empty name. */
interface Named {
  readonly members: Map<string, Set<string>>;
  readonly lastConfigurations: Map<string, number>;
}

/** The members and configurations that statements name, by component, whichever instance is meant. */
export class Mentions {
  private readonly all: Named = { members: new Map(), lastConfigurations: new Map() };

  /** `observed` are expressions of the first component. */
  constructor(components: readonly Component[], observed: readonly Expression[]) {
    for (const expression of observed) this.add(components[0]!.name, expression);
    for (const { name, shared, configurations } of components) {
      for (const { statements } of [shared, ...configurations])
        for (const { predicate } of statements) this.add(name, predicate);
    }
  }

  hasMember(component: string, member: string): boolean {
    return !!this.all.members.get(component)?.has(member);
  }

  /** -1 if none is named. */
  lastConfiguration(component: string): number {
    return this.all.lastConfigurations.get(component) ?? -1;
  }

  private add(owner: string, expression: Expression): void {
    const { members, lastConfigurations } = namedIn(expression);
    for (const [component, names] of members)
      for (const name of names) noteMember(this.all, component || owner, name);
    for (const [component, index] of lastConfigurations)
      noteConfiguration(this.all, component || owner, index);
  }
}

const known = new WeakMap<Expression, Named>();

function namedIn(expression: Expression): Named {
  if (known.has(expression)) return known.get(expression)!;
  const named: Named = { members: new Map(), lastConfigurations: new Map() };
  const follow = (steps: readonly Step[]): string =>
    steps.reduce((holder, { member, component }) => {
      noteMember(named, holder, member);
      return component;
    }, '');
  visitExpression(expression, (part) => {
    if (part.kind === 'configured')
      return noteConfiguration(named, follow(part.steps), part.configuration);
    const ports =
      'consumer' in part ? [part.consumer, part.provider] : part.kind === 'used' ? [part.port] : [];
    for (const { steps, member } of 'member' in part ? [part] : ports)
      noteMember(named, follow(steps), member);
  });
  known.set(expression, named);
  return named;
}

function noteMember({ members }: Named, component: string, member: string): void {
  members.set(component, (members.get(component) ?? new Set<string>()).add(member));
}

function noteConfiguration({ lastConfigurations }: Named, component: string, index: number): void {
  lastConfigurations.set(component, Math.max(index, lastConfigurations.get(component) ?? -1));
}
