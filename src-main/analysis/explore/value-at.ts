import { joinPath, type Place, type Step, type ValueExpression } from '@core/model/expression';
import type { Instance, PortOf } from '@core/solution/instance';
import { typeAt } from '../consistency/type-at';

/** The expression with which `from` reads a value of `owner`, itself or one of its descendants. */
export function valueAt(from: Instance, owner: Instance, key: string): ValueExpression {
  const place = placeAt(from, owner, key);
  const { sort } = typeAt(owner.model, owner.component, place.member, key);
  return { kind: 'value', sort, ...place };
}

export function placeAt(from: Instance, owner: Instance, key: string): Place {
  return { steps: stepsTo(from, owner), member: memberOf(owner, key), key };
}

export function stepsTo(from: Instance, owner: Instance): Step[] {
  const steps: Step[] = [];
  for (let at = owner; at !== from; at = at.parent!) {
    steps.push({ member: memberOf(at.parent!, at.key), key: at.key, component: at.component.name });
  }
  return steps.reverse();
}

/** In a frozen model, an element may be a member itself. */
export function memberOf({ component }: Instance, key: string): string {
  return component.members.has(key) ? key : key.split(/[.[]/)[0]!;
}

export function pathFromRoot({ instance, key }: PortOf): string {
  return joinPath(instance.path, key);
}
