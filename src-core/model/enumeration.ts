import type { Name, OrderingSyntax } from '../syntax/ast';
import { type Report, unknownName } from './report';
import type { Enumeration } from './value-type';

export function declareEnumeration(names: readonly Name[], report: Report): Enumeration {
  const literals = new Set<string>();
  for (const name of names) {
    if (literals.has(name.text)) report('duplicate-name', `'${name.text}' is listed twice.`, name);
    literals.add(name.text);
  }
  return { literals: [...literals] };
}

/** `ordered by <=` and `>=` keep the order that it has, or else take the order of listing. */
export function orderEnumeration(
  enumeration: Enumeration,
  ordering: OrderingSyntax | undefined,
  report: Report,
): Enumeration {
  const { literals } = enumeration;
  if (ordering?.kind === 'chains')
    return { literals, above: closeChains(literals, ordering, report) };
  if (enumeration.above || (ordering?.kind !== '<=' && ordering?.kind !== '>=')) return enumeration;
  const above = literals.map((low, rank) => [low, new Set(literals.slice(rank + 1))] as const);
  return { literals, above: new Map(above) };
}

function closeChains(
  literals: readonly string[],
  ordering: OrderingSyntax,
  report: Report,
): Map<string, Set<string>> {
  const next = new Map(literals.map((literal) => [literal, [] as string[]]));
  for (const chain of ordering.chains) {
    const stranger = chain.find(({ text }) => !next.has(text));
    if (stranger) {
      unknownName(report, stranger, `The enumeration has no literal '${stranger.text}'.`, literals);
      continue;
    }
    chain.slice(1).forEach((high, rank) => next.get(chain[rank]!.text)!.push(high.text));
  }
  const above = new Map(literals.map((literal) => [literal, new Set(next.get(literal))]));
  for (const highs of above.values()) {
    for (const high of highs) for (const higher of next.get(high)!) highs.add(higher);
  }
  const cycle = literals.filter((literal) => above.get(literal)!.has(literal));
  if (cycle.length > 0) {
    report('order-cycle', `This order runs in a circle through ${cycle.join(', ')}.`, ordering);
  }
  return above;
}
