import { LIMITS } from '../limits';
import { type Diagnostic, diagnosticOf } from './diagnostic';
import { visitExpression } from './expression';
import type { Component, Model, Statement } from './model';

/** Of the instance tree with every configuration written out; inexact past 2^53. */
export interface TreeSize {
  readonly instances: number;
  /** Declarations and the terms of statements. */
  readonly parts: number;
}

export class TreeSizes {
  private readonly known = new Map<Component, TreeSize>();

  constructor(private readonly model: Model) {}

  of(component: Component): TreeSize {
    if (!this.known.has(component)) this.known.set(component, this.measure(component));
    return this.known.get(component)!;
  }

  /** Why the tree cannot be written out whole, if it cannot. */
  refusal(root: Component): string | undefined {
    const { instances, parts } = this.of(root);
    if (instances <= LIMITS.unfoldedInstances && parts <= LIMITS.unfoldedTerms) return undefined;
    const [size, limit] = [
      [instances, parts],
      [LIMITS.unfoldedInstances, LIMITS.unfoldedTerms],
    ].map((counts) => counts.map(amount).join(' instances and '));
    return `'${root.name}' unfolds to ${size} terms. A whole tree has at most ${limit} terms.`;
  }

  private measure({ members, shared, configurations }: Component): TreeSize {
    let instances = 1;
    let parts = 0;
    for (const body of [shared, ...configurations]) parts += 1 + termsIn(body.statements);
    for (const member of members.values()) {
      const count = member.size ?? 1;
      parts += count;
      if (member.kind === 'port')
        parts += count * termsIn(this.model.portTypes.get(member.portType)!.statements);
      for (const name of member.kind === 'subcomponent' && count > 0
        ? member.alternatives.keys()
        : []) {
        const child = this.of(this.model.components.get(name)!);
        instances += count * child.instances;
        parts += count * child.parts;
      }
    }
    return { instances, parts };
  }
}

export function treeLimit(model: Model, root: Component): Diagnostic | undefined {
  const message = new TreeSizes(model).refusal(root);
  if (message === undefined) return undefined;
  return diagnosticOf({ code: 'limit', message, from: 0, to: 0 }, model.origins.get(root.name)!);
}

const termCounts = new WeakMap<readonly Statement[], number>();

function termsIn(statements: readonly Statement[]): number {
  if (!termCounts.has(statements)) {
    let count = 0;
    for (const { predicate } of statements) visitExpression(predicate, () => count++);
    termCounts.set(statements, count);
  }
  return termCounts.get(statements)!;
}

function amount(count: number): string {
  if (count === Infinity) return 'over 1e+308';
  return Number.isSafeInteger(count) ? count.toLocaleString('en') : `about ${count.toPrecision(2)}`;
}
