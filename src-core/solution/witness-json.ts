import Fraction from 'fraction.js';
import { isNumber } from '../model/value';
import type { Witness } from './witness';

/** Each distinct witness once, after its children. The last is the root. */
export type WitnessJson = readonly WitnessEntry[];

interface WitnessEntry extends Omit<Witness, 'values' | 'children'> {
  readonly values: readonly (readonly [string, boolean | string | { fraction: string }])[];
  readonly children: readonly (readonly [key: string, entry: number])[];
}

export function witnessJson(root: Witness): WitnessJson {
  const entries: WitnessEntry[] = [];
  const numbers = new Map<Witness, number>();
  const add = (witness: Witness): number => {
    if (numbers.has(witness)) return numbers.get(witness)!;
    const entry: WitnessEntry = {
      ...witness,
      values: [...witness.values].map(([key, value]) => [
        key,
        isNumber(value) ? { fraction: value.toFraction() } : value,
      ]),
      children: [...witness.children].map(([key, child]) => [key, add(child)]),
    };
    numbers.set(witness, entries.length);
    return entries.push(entry) - 1;
  };
  add(root);
  return entries;
}

export function readWitness(entries: WitnessJson): Witness {
  const witnesses: Witness[] = [];
  for (const entry of entries) {
    witnesses.push({
      ...entry,
      values: new Map(
        entry.values.map(([key, value]) => [
          key,
          typeof value === 'object' ? new Fraction(value.fraction) : value,
        ]),
      ),
      children: new Map(entry.children.map(([key, child]) => [key, witnesses[child]!])),
    });
  }
  return witnesses.at(-1)!;
}
