import type { Step } from '@core/model/expression';
import type { Component } from '@core/model/model';

/**
 * Names count from an instance, whose path goes before them when the tree is unfolded: the
 * instance itself is the empty name, a member `.power`, a configuration `:eco`.
 */
export const SYMBOLS = /\|([^|]*)\|/g;

export function symbol(name: string): string {
  return `|${name}|`;
}

export function memberName(steps: readonly Step[], ...keys: string[]): string {
  return [...steps.map((step) => step.key), ...keys].map((key) => `.${ascii(key)}`).join('');
}

/** As in the paper, a component with one configuration needs no variable for it. */
export function configurationName({ configurations }: Component, index: number): string {
  return configurations.length === 1 ? '' : `:${ascii(configurations[index]!.name)}`;
}

/** Not every solver reads other characters in a symbol. */
export function ascii(name: string): string {
  return name.replace(/[^ -~]/gu, (letter) => `{${letter.codePointAt(0)!.toString(16)}}`);
}

export const and = (operands: readonly string[]): string => joined('and', 'true', operands);

export const or = (operands: readonly string[]): string => joined('or', 'false', operands);

export const plus = (operands: readonly string[]): string => joined('+', '0', operands);

/** SMT-LIB's operators take two operands or more. */
function joined(operator: string, neutral: string, operands: readonly string[]): string {
  const kept = [...new Set(operands)].filter((operand) => operand !== neutral);
  return kept.length > 1 ? `(${operator} ${kept.join(' ')})` : (kept[0] ?? neutral);
}
