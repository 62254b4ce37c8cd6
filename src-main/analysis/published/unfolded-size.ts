import { LIMITS } from '@core/limits';
import type { Component } from '@core/model/model';
import { DECLARATION_START, Refusal } from './refusal';
import { SYMBOLS } from './symbols';
import type { Template } from './template';

/** With room to spare below the longest string that JavaScript holds. */
const MAX_CHARACTERS = 300_000_000n;
const DECLARATION_CHARACTERS = '(declare-const || Bool)\n'.length;

interface Size {
  readonly instances: bigint;
  /** Each of these grows by the path of the instance. */
  readonly symbols: bigint;
  readonly characters: bigint;
}

/** Throws a `Refusal` for a tree that is too large to write out, without unfolding it. */
export function requireUnfoldable(root: Component, template: Template): void {
  const { instances, symbols, characters } = sizeOf(template, new Map());
  const total = characters + symbols * BigInt(root.name.length + 1);
  if (instances <= LIMITS.unfoldedInstances && total <= MAX_CHARACTERS) return;

  const message =
    `'${root.name}' unfolds to ${amount(instances)} instances and a script of ${megabytes(total)}. ` +
    `An export takes at most ${amount(BigInt(LIMITS.unfoldedInstances))} instances and ${megabytes(MAX_CHARACTERS)}.`;
  throw new Refusal(root.name, { code: 'limit', message, ...DECLARATION_START });
}

function sizeOf(template: Template, known: Map<Template, Size>): Size {
  const { variables, assertions, parts } = template;
  const declarations =
    [...variables.keys()].join('').length + variables.size * DECLARATION_CHARACTERS;
  let instances = 1n;
  let symbols = BigInt(variables.size + (assertions.match(SYMBOLS)?.length ?? 0));
  let characters = BigInt(declarations + assertions.length);

  for (const [name, part] of parts) {
    const size = known.get(part) ?? sizeOf(part, known);
    known.set(part, size);
    instances += size.instances;
    symbols += size.symbols;
    characters += size.characters + size.symbols * BigInt(name.length);
  }
  return { instances, symbols, characters };
}

function megabytes(characters: bigint): string {
  return `${amount(characters / 1_000_000n)} MB`;
}

function amount(count: bigint): string {
  return count < 10n ** 12n
    ? count.toLocaleString('en')
    : `at least 10^${String(count).length - 1}`;
}
