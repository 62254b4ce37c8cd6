import Fraction from 'fraction.js';
import { ZERO } from '@core/model/value';

export const ONE = new Fraction(1);

/** A number near a solution: its value there, and its slope as each variable moves away from it. */
export interface Linear {
  readonly value: Fraction;
  readonly slopes: ReadonlyMap<number, Fraction>;
}

export function fixed(value: Fraction): Linear {
  return { value, slopes: new Map() };
}

export function moving(variable: number, value = ZERO): Linear {
  return { value, slopes: new Map([[variable, ONE]]) };
}

export function isFixed({ slopes }: Linear): boolean {
  return slopes.size === 0;
}

export function scaled({ value, slopes }: Linear, factor: Fraction | number): Linear {
  const entries = ZERO.equals(factor) ? [] : [...slopes];
  return {
    value: value.mul(factor),
    slopes: new Map(entries.map(([variable, slope]) => [variable, slope.mul(factor)])),
  };
}

export function total(parts: readonly Linear[]): Linear {
  let value = ZERO;
  const slopes = new Map<number, Fraction>();
  for (const part of parts) {
    value = value.add(part.value);
    for (const [variable, slope] of part.slopes) {
      const sum = slopes.get(variable)?.add(slope) ?? slope;
      if (sum.n === 0n) slopes.delete(variable);
      else slopes.set(variable, sum);
    }
  }
  return { value, slopes };
}

export function difference(left: Linear, right: Linear): Linear {
  return total([left, scaled(right, -1)]);
}

/** What `variable` is where `zero` is zero. */
export function solvedFor(zero: Linear, variable: number): Linear {
  return difference(moving(variable), scaled(zero, zero.slopes.get(variable)!.inverse()));
}

export function substituted(form: Linear, variable: number, replacement: Linear): Linear {
  const slope = form.slopes.get(variable);
  return slope ? total([form, scaled(difference(replacement, moving(variable)), slope)]) : form;
}
