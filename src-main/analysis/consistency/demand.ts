import type { Value } from '@core/model/value';
import type { Valuation } from '../../smt/script';
import { equal, type Term, truth } from '../../smt/term';
import type { EncodedInstance } from './encoded-instance';
import type { Tools } from './translate';
import { typeOfKey } from './type-at';

/** What the surroundings of an instance have assumed about it. */
export type Demand = readonly Supposition[];

export type Supposition =
  /** Whether it elects one of these configurations. */
  | { readonly among: readonly number[]; readonly holds: boolean }
  | { readonly key: string; readonly value: Value };

export function demandOn(
  stub: EncodedInstance,
  valueOf: Valuation,
  { model, codes }: Tools,
): Demand {
  return [
    ...[...stub.presences.values()].map(({ among, term }) => ({
      among,
      holds: valueOf(term) === true,
    })),
    ...[...stub.values].map(([key, term]) => ({
      key,
      value: codes.decode(valueOf(term), typeOfKey(model, stub.component, key)),
    })),
  ];
}

export function meets(instance: EncodedInstance, part: Supposition, { model, codes }: Tools): Term {
  if ('among' in part) return equal(instance.presence(part.among), truth(part.holds));
  const type = typeOfKey(model, instance.component, part.key);
  return equal(instance.value(part.key, type), codes.encode(part.value));
}

export function demandKey(demand: Demand): string {
  return JSON.stringify(
    demand.map((part) =>
      'value' in part && typeof part.value === 'object'
        ? [part.key, part.value.toFraction()]
        : part,
    ),
  );
}
