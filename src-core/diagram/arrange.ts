import type { Diagram } from './diagram';
import type { Point } from './geometry';
import { groupBy } from '../group-by';
import { GAP, gapBelow, pipelinesOf, type Pipeline, type Positions } from './pipelines';
import { rank } from './rank';
import { stack } from './stack';

const MIN_COLUMNS = 10;

/** A whole level, by QRML's convention: data runs left to right, and budgets run downwards. */
export function arrange(diagram: Diagram): Positions {
  return stack(
    diagram,
    pipelinesOf(diagram).map((pipeline) => ({ ...pipeline, positions: inColumns(pipeline) })),
  );
}

/** Each block right of what feeds it, and level with it if there is room. Long chains wrap. */
function inColumns({ blocks, ties }: Pipeline): Positions {
  const columnOf = rank(
    blocks.map(({ id }) => id),
    ties.map(({ provider, consumer }) => [provider.block, consumer.block]),
  );
  const columns = [...groupBy(blocks, ({ id }) => columnOf.get(id)!)].sort(([a], [b]) => a - b);
  const perBand = Math.max(MIN_COLUMNS, Math.ceil(Math.sqrt(blocks.length * 1.2)));
  const feeds = groupBy(ties, ({ consumer }) => consumer.block);
  const outlets = groupBy(ties, ({ provider }) => provider.block);
  const positions = new Map<string, Point>();
  let [x, bandTop, bottom] = [0, 0, 0];

  const fedLevel = (id: string): number | undefined => {
    const tie = feeds.get(id)?.find(({ provider }) => positions.has(provider.block));
    return (
      tie && positions.get(tie.provider.block)!.y + tie.provider.offset.y - tie.consumer.offset.y
    );
  };
  // Blocks that feed the same one stand in the order of its ports, so that their wires do not cross.
  const sourceLevel = (id: string): number | undefined => {
    const fed = outlets.get(id)?.[0]!.consumer;
    for (const { provider, consumer } of (fed && feeds.get(fed.block)) ?? []) {
      const beside = fedLevel(provider.block);
      if (beside === undefined || columnOf.get(provider.block) !== columnOf.get(id)) continue;
      if (fed!.offset.y > consumer.offset.y) return beside + 1;
      const { height } = blocks.find((block) => block.id === id)!;
      return beside - height - GAP.y;
    }
    return undefined;
  };

  columns.forEach(([, column], at) => {
    if (at > 0 && at % perBand === 0) [x, bandTop] = [0, bottom];
    const levels = column.map((block) => ({
      block,
      level: fedLevel(block.id) ?? sourceLevel(block.id) ?? bandTop,
    }));
    let free = at < perBand ? -Infinity : bandTop;
    for (const { block, level } of levels.sort((a, b) => a.level - b.level)) {
      const y = Math.max(free, level);
      positions.set(block.id, { x, y });
      free = y + block.height + gapBelow(block);
      bottom = Math.max(bottom, y + block.height + GAP.y);
    }
    x += Math.max(...column.map(({ width }) => width)) + GAP.x;
  });
  return positions;
}
