import { type Expression, fieldKey } from '@core/model/expression';
import { isBudgetDirection, isNeed } from '@core/model/model';
import { isNumeric, type ValueType } from '@core/model/value-type';
import type { Instance, PortOf } from '@core/solution/instance';
import { placeAt, valueAt } from './value-at';

/** A number that a budget port provides; `key` names the field. */
export interface Supply extends PortOf {
  readonly port: string;
  readonly field: string;
  readonly ordering: Exclude<ValueType['ordering'], '='>;
  /** The same field of each linked consumer. */
  readonly consumers: readonly PortOf[];
  /** A `requires` port that is handed on to the instance's own parts. */
  readonly isNeed: boolean;
  /** A `supports` port that its parts provide in turn. */
  readonly isDelegatedOffer: boolean;
}

/** Its additive fields, and the ordered ones that have a consumer. */
export function suppliesOf(instance: Instance): Supply[] {
  return instance.ports().flatMap(({ key: port, member: { direction, portType } }) => {
    if (!isBudgetDirection(direction)) return [];
    const linked = instance.linkedTo(port, 'consumers');
    if (isNeed(direction) && linked.length === 0) return [];
    const common = {
      instance,
      port,
      isNeed: isNeed(direction),
      isDelegatedOffer: !isNeed(direction) && instance.linkedTo(port, 'providers').length > 0,
    };
    const { fields } = instance.model.portTypes.get(portType)!;
    return [...fields].flatMap(([field, { ordering, sort }]) => {
      if (ordering === '=' || !isNumeric(sort)) return [];
      if (ordering !== 'additive' && linked.length === 0) return [];
      const consumers = linked.map((it) => ({ ...it, key: fieldKey(it.key, field) }));
      return { ...common, key: fieldKey(port, field), field, ordering, consumers };
    });
  });
}

export function isAdditive({ ordering }: Supply): boolean {
  return ordering === 'additive';
}

/** The consumers' sum or, of an ordered field, the most demanding one's value. */
export function loadOf(top: Instance, supply: Supply): Expression {
  const { instance, key, port, field, ordering, consumers } = supply;
  const { sort } = valueAt(top, instance, key);
  if (ordering === 'additive')
    return { kind: 'used', sort, port: placeAt(top, instance, port), field };
  const operands = consumers.map((it) => valueAt(top, it.instance, it.key));
  return { kind: ordering === '<=' ? 'max' : 'min', sort, operands };
}

export function headroomOf(top: Instance, supply: Supply): Expression {
  const offer = valueAt(top, supply.instance, supply.key);
  const load = loadOf(top, supply);
  const operands = supply.ordering === '>=' ? [load, offer] : [offer, load];
  return { kind: 'arithmetic', sort: offer.sort, operators: ['-'], operands };
}
