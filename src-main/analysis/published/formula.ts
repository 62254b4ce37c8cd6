import type { Expression, Step } from '@core/model/expression';
import type { Component, Model } from '@core/model/model';
import { type Context, linearTerm } from './linear';
import { and, configurationName, memberName, or, symbol } from './symbols';

export interface Scope extends Context {
  readonly model: Model;
  readonly component: Component;
  /** Whether the predicate stands in a configuration, which has every member that it names. */
  readonly isInConfiguration: boolean;
}

/** Only links and `configured as` ask for a member to be there; a variable always is. */
export function formula(expression: Expression, scope: Scope): string {
  const inner = (operand: Expression): string => formula(operand, scope);
  const term = (operand: Expression): string => linearTerm(operand, scope);

  switch (expression.kind) {
    case 'constant':
      return String(expression.value);
    case 'compare': {
      const operator = expression.comparator === '!=' ? 'distinct' : expression.comparator;
      return `(${operator} ${term(expression.left)} ${term(expression.right)})`;
    }
    case 'among':
      return or(expression.operands.map((each) => `(= ${term(expression.subject)} ${term(each)})`));
    case 'not':
      return `(not ${inner(expression.operand)})`;
    case 'all':
      return and(expression.operands.map(inner));
    case 'any':
      return or(expression.operands.map(inner));
    case 'implies':
      return `(=> ${inner(expression.condition)} ${inner(expression.consequence)})`;
    case 'configured': {
      const { steps, configuration } = expression;
      const elected = configurationName(componentAt(steps, scope), configuration);
      return and([exists(steps, scope), symbol(memberName(steps) + elected)]);
    }
    case 'link': {
      if (expression.isChoice) return scope.refuse('links by choice');
      const ends = [expression.consumer, expression.provider];
      return and(ends.map(({ steps, member }) => exists(steps, scope, member)));
    }
    case 'present':
      return scope.refuse('quantifiers over an array that may be absent');
    default:
      return scope.refuse(expression.kind === 'linked' ? "'linked'" : 'Boolean values');
  }
}

/** Assertion (3): each instance on the way is in a configuration that has the next member. */
function exists(path: readonly Step[], scope: Scope, ...port: string[]): string {
  return and(
    [...path.map((step) => step.member), ...port].map((member, depth) => {
      const steps = path.slice(0, depth);
      const holder = componentAt(steps, scope);
      const { presence } = holder.members.get(member)!;
      if (presence === 'always' || (depth === 0 && scope.isInConfiguration)) return 'true';
      return or(presence.map((at) => symbol(memberName(steps) + configurationName(holder, at))));
    }),
  );
}

function componentAt(steps: readonly Step[], { model, component }: Scope): Component {
  const last = steps.at(-1);
  return last ? model.components.get(last.component)! : component;
}
