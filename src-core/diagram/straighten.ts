import type { Block, Diagram, Port } from './diagram';
import { groupBy } from '../group-by';
import { tiesOf, type Positions, type Tie } from './pipelines';

/** A block that widens takes its ports this far out of line. */
const MOST_SLIDE = 30;

/** Slides a lone budget port along its side, where that takes the kink out of its only wire. */
export function straightenWires(diagram: Diagram, positions: Positions): Block[] {
  const ties = tiesOf(diagram).filter(({ isBudget }) => isBudget);
  const ends = [...diagram.wires.values()].flatMap(({ provider, consumer }) => [
    provider,
    consumer,
  ]);
  const wiresAt = groupBy(ends, (id) => id);
  const slid = new Map<string, Block>();
  const blockOf = (id: string): Block => slid.get(id) ?? diagram.blocks.get(id)!;
  const xOf = ({ block, offset }: Tie['provider']): number => positions.get(block)!.x + offset.x;
  const isLone = ({ id, block, side }: Tie['provider']): boolean =>
    wiresAt.get(id)!.length === 1 &&
    blockOf(block).ports.every((other) => other.id === id || other.side !== side);

  for (const { provider, consumer } of ties) {
    const kink = xOf(provider) - xOf(consumer);
    if (kink === 0 || Math.abs(kink) > MOST_SLIDE) continue;
    const port = [provider, consumer].find(isLone);
    if (!port) continue;
    const offset = { ...port.offset, x: port.offset.x + (port === consumer ? kink : -kink) };
    const block = blockOf(port.block);
    const ports = block.ports.map((one): Port => (one.id === port.id ? { ...one, offset } : one));
    slid.set(block.id, { ...block, ports });
  }
  return [...slid.values()];
}
