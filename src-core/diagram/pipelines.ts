import type { Block, Diagram, Port } from './diagram';
import type { Point } from './geometry';
import { groupBy } from '../group-by';

/** Between blocks: room for the names of two ports and for a wire's values. */
export const GAP = { x: 130, y: 90 } as const;
export const UNWIRED_GAP = 50;

export type Positions = ReadonlyMap<string, Point>;

/** A wire between two different blocks. */
export interface Tie {
  readonly provider: Port & { readonly block: string };
  readonly consumer: Port & { readonly block: string };
  readonly isBudget: boolean;
}

/** Blocks that channels join. */
export interface Pipeline {
  readonly blocks: readonly Block[];
  readonly ties: readonly Tie[];
}

export function pipelinesOf(diagram: Diagram): Pipeline[] {
  const channels = tiesOf(diagram).filter(({ isBudget }) => !isBudget);
  const leaderOf = joinedBy(channels);
  const ties = groupBy(channels, ({ provider }) => leaderOf(provider.block));
  const groups = groupBy(diagram.blocks.values(), ({ id }) => leaderOf(id));
  return [...groups].map(([leader, blocks]) => ({ blocks, ties: ties.get(leader) ?? [] }));
}

export function tiesOf({ wires, ports }: Diagram): Tie[] {
  return [...wires.values()]
    .map((wire) => ({
      provider: ports.get(wire.provider)!,
      consumer: ports.get(wire.consumer)!,
      isBudget: wire.isBudget,
    }))
    .filter(
      (tie): tie is Tie =>
        tie.provider.block !== undefined &&
        tie.consumer.block !== undefined &&
        tie.provider.block !== tie.consumer.block,
    );
}

/** Gives the same block for all that the ties join. */
export function joinedBy(ties: readonly Tie[]): (block: string) => string {
  const leaders = new Map<string, string>();
  const leaderOf = (id: string): string => {
    while (leaders.has(id)) id = leaders.get(id)!;
    return id;
  };
  for (const { provider, consumer } of ties) {
    const [one, other] = [leaderOf(provider.block), leaderOf(consumer.block)];
    if (one !== other) leaders.set(other, one);
  }
  return leaderOf;
}

export function gapBelow({ ports }: Block): number {
  return ports.some(({ side }) => side === 'top' || side === 'bottom') ? 80 : UNWIRED_GAP;
}

export function gapBeside({ ports }: Block): number {
  return ports.some(({ side }) => side === 'left' || side === 'right') ? GAP.x : UNWIRED_GAP;
}
