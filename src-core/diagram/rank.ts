import { groupBy } from '../group-by';

/** Numbers the nodes so that every edge leads to a higher one, but for edges that close a cycle. */
export function rank<Node>(
  nodes: readonly Node[],
  edges: readonly (readonly [from: Node, to: Node])[],
): Map<Node, number> {
  const outgoing = groupBy(edges, ([from]) => from);
  const waiting = new Map(nodes.map((node) => [node, 0]));
  for (const [, to] of edges) waiting.set(to, waiting.get(to)! + 1);
  const ranks = new Map(nodes.map((node) => [node, 0]));
  const ready = nodes.filter((node) => waiting.get(node) === 0);
  const sources = [...ready];

  while (waiting.size > 0) {
    // With none ready, a cycle is cut at a node that has been reached, or else at the first.
    const left = ready.length > 0 ? [] : [...waiting.keys()];
    const node = ready.pop() ?? left.find((one) => ranks.get(one)! > 0) ?? left[0]!;
    waiting.delete(node);
    for (const [, to] of outgoing.get(node) ?? []) {
      if (!waiting.has(to)) continue;
      ranks.set(to, Math.max(ranks.get(to)!, ranks.get(node)! + 1));
      waiting.set(to, waiting.get(to)! - 1);
      if (waiting.get(to) === 0) ready.push(to);
    }
  }

  // A source stands just before the first thing that it leads to.
  for (const source of sources) {
    const next = outgoing.get(source)?.map(([, to]) => ranks.get(to)!);
    if (next) ranks.set(source, Math.min(...next) - 1);
  }
  return ranks;
}
