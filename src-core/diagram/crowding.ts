import { shrinkBlock } from './block-shape';
import type { Block, Diagram } from './diagram';
import { shift, type Point, type Size } from './geometry';
import { gapBelow, gapBeside, type Positions } from './pipelines';
import { straightenWires } from './straighten';

/** The least room between two blocks, and between two with a port and its name in the gap. */
const LEAST_GAP = { bare: 10, lettered: 40 };

const AXES = {
  x: { length: 'width', far: 'right', near: 'left', usualGap: gapBeside },
  y: { length: 'height', far: 'bottom', near: 'top', usualGap: gapBelow },
} as const;

type Axis = keyof typeof AXES;

interface Standing extends Point {
  readonly block: Block;
}

/** A block that reaches into the room of the next along an axis, as it may once it has grown. */
interface Clash {
  readonly axis: Axis;
  readonly first: Standing;
  readonly second: Standing;
  readonly gap: number;
}

/** The diagram as it fits where its blocks stand, and the blocks that lack room there. */
export interface Fit {
  readonly diagram: Diagram;
  readonly cramped: readonly string[];
}

/** No block moves: one that lacks room shrinks as far as it must and can. */
export function fitBlocks(diagram: Diagram, positions: Positions): Fit {
  const rooms = new Map<string, Size>();
  for (const { axis, first, second, gap } of clashesIn(diagram, positions)) {
    const { width, height } = rooms.get(first.block.id) ?? first.block;
    const room = { width, height };
    const { length } = AXES[axis];
    room[length] = Math.min(room[length], second[axis] - first[axis] - gap);
    rooms.set(first.block.id, room);
  }

  const shrunk = withBlocks(
    diagram,
    [...rooms].map(([id, room]) => shrinkBlock(diagram.blocks.get(id)!, room)),
  );
  return {
    diagram: withBlocks(shrunk, straightenWires(shrunk, positions)),
    cramped: [...rooms.keys()],
  };
}

function withBlocks(diagram: Diagram, changed: readonly Block[]): Diagram {
  if (changed.length === 0) return diagram;
  const [blocks, ports] = [new Map(diagram.blocks), new Map(diagram.ports)];
  for (const block of changed) {
    blocks.set(block.id, block);
    for (const port of block.ports) ports.set(port.id, port);
  }
  return { ...diagram, blocks, ports };
}

/**
 * Ends each clash by widening the whole diagram between its blocks, so that rows and columns stay
 * in line. Gives the blocks that move.
 */
export function makeRoom(diagram: Diagram, positions: Positions): Positions {
  const spread = new Map(positions);
  for (;;) {
    const [clash] = clashesIn(diagram, spread);
    if (!clash) return new Map([...spread].filter(([id, point]) => point !== positions.get(id)));

    const { axis, first, second } = clash;
    const { usualGap } = AXES[axis];
    const gap = Math.max(usualGap(first.block), usualGap(second.block));
    const by = { x: 0, y: 0, [axis]: gap - gapOf(clash) };
    const cut = (first[axis] + second[axis]) / 2;
    for (const [id, point] of spread) {
      if (id === second.block.id || point[axis] > cut) spread.set(id, shift(point, by));
    }
  }
}

function* clashesIn(diagram: Diagram, positions: Positions): Generator<Clash> {
  const all = [...positions]
    .map(([id, { x, y }]) => ({ x, y, block: diagram.blocks.get(id)! }))
    .sort((a, b) => a.y - b.y);
  for (const [at, one] of all.entries()) {
    const reach = one.y + one.block.height + LEAST_GAP.lettered;
    for (let next = at + 1; next < all.length && all[next]!.y < reach; next++) {
      const clash = clashOf(one, all[next]!);
      if (clash) yield clash;
    }
  }
}

/** Along the axis on which the two are nearest to being apart. */
function clashOf(upper: Standing, lower: Standing): Clash | undefined {
  const [left, right] = upper.x <= lower.x ? [upper, lower] : [lower, upper];
  if (right.x >= left.x + left.block.width + LEAST_GAP.lettered) return undefined;
  const across = { axis: 'x', first: left, second: right } as const;
  const down = { axis: 'y', first: upper, second: lower } as const;
  const [pair, aside] = gapOf(across) > gapOf(down) ? [across, down] : [down, across];

  const { far, near } = AXES[pair.axis];
  const isLettered =
    pair.first.block.ports.some(({ side }) => side === far) ||
    pair.second.block.ports.some(({ side }) => side === near);
  const gap = isLettered ? LEAST_GAP.lettered : LEAST_GAP.bare;
  return gapOf(pair) < gap && gapOf(aside) < LEAST_GAP.bare ? { ...pair, gap } : undefined;
}

/** Negative where they overlap. */
function gapOf({ axis, first, second }: Omit<Clash, 'gap'>): number {
  return second[axis] - first[axis] - first.block[AXES[axis].length];
}
