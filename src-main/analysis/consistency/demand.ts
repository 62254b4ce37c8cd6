import type { Value } from '@core/model/value';
import type { Valuation } from '../../smt/script';
import { and, equal, type Term, truth } from '../../smt/term';
import type { EncodedInstance } from './encoded-instance';
import type { Tools } from './translate';
import { typeOfKey } from './type-at';

/** What the surroundings of an instance have assumed about it. */
export interface Demand {
  /** Sets of configurations, and whether it elects one of them. */
  readonly presences: readonly (readonly [among: readonly number[], holds: boolean])[];
  readonly values: readonly (readonly [key: string, value: Value])[];
}

export function demandOn(
  stub: EncodedInstance,
  valueOf: Valuation,
  { model, codes }: Tools,
): Demand {
  return {
    presences: [...stub.presences.values()].map(({ among, term }) => [
      among,
      valueOf(term) === true,
    ]),
    values: [...stub.values].map(([key, term]) => [
      key,
      codes.decode(valueOf(term), typeOfKey(model, stub.component, key)),
    ]),
  };
}

export function meets(instance: EncodedInstance, demand: Demand, { model, codes }: Tools): Term {
  return and([
    ...demand.presences.map(([among, holds]) => equal(instance.presence(among), truth(holds))),
    ...demand.values.map(([key, value]) =>
      equal(instance.value(key, typeOfKey(model, instance.component, key)), codes.encode(value)),
    ),
  ]);
}

export function demandKey({ presences, values }: Demand): string {
  const exact = values.map(([key, value]) => [
    key,
    typeof value === 'object' ? value.toFraction() : value,
  ]);
  return JSON.stringify([presences, exact]);
}
