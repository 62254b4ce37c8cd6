import type { Block, Diagram } from './diagram';
import { boundsOf, rectAt, shift, snapPoint, type Point, type Rect } from './geometry';
import { groupBy } from '../group-by';
import { GAP, gapBeside, joinedBy, tiesOf, type Positions, type Tie } from './pipelines';
import { rank } from './rank';
import { inRows, leftsOf, meanOf, rowWidthFor, type Seat } from './rows';

/** Consumers above one provider stay in one row up to this width; what is unrelated wraps sooner. */
const ROW_WIDTH = { tier: 1900, level: 800 };
const MAX_LANES = 8;
const SIDESTEPS = [0, 40, -40, 70, -70, 20, -20, 0];

/** Blocks that are laid out among themselves. */
export interface Group {
  readonly blocks: readonly Block[];
  readonly positions: Positions;
}

/** Puts each provider of budgets below its consumers, and what is unrelated side by side. */
export function stack(diagram: Diagram, pipelines: readonly Group[]): Positions {
  const ties = tiesOf(diagram);
  const leaderOf = joinedBy(ties);
  const budgets = groupBy(
    ties.filter(({ isBudget }) => isBudget),
    ({ provider }) => leaderOf(provider.block),
  );
  const clusters = [...groupBy(pipelines, ({ blocks }) => leaderOf(blocks[0]!.id))].map(
    ([leader, own]): Group => ({
      blocks: own.flatMap(({ blocks }) => blocks),
      positions: inTiers(own, budgets.get(leader) ?? [], ROW_WIDTH.tier),
    }),
  );
  return inTiers(clusters, [], ROW_WIDTH.level);
}

function inTiers(groups: readonly Group[], ties: readonly Tie[], minWidth: number): Positions {
  const groupOf = new Map(groups.flatMap((group) => group.blocks.map(({ id }) => [id, group])));
  const ends = ({ consumer, provider }: Tie): [Group, Group] => [
    groupOf.get(consumer.block)!,
    groupOf.get(provider.block)!,
  ];
  const between = ties.filter((tie) => ends(tie)[0] !== ends(tie)[1]);
  const served = groupBy(between, (tie) => ends(tie)[1]);
  const tierOf = rank(groups, between.map(ends));
  const rowWidth = Math.max(minWidth, rowWidthFor(groups.map(boxOf), GAP));
  const positions = new Map<string, Point>();

  const seatOf = (group: Group): Seat & { group: Group } => {
    const box = boxOf(group);
    // It would like its ports to stand below those that they serve.
    const lefts = (served.get(group) ?? []).flatMap(({ consumer, provider }) => {
      const above = positions.get(consumer.block);
      const own = group.positions.get(provider.block)!.x - box.x + provider.offset.x;
      return above ? [above.x + consumer.offset.x - own] : [];
    });
    const wanted = lefts.length > 0 ? meanOf(lefts) : undefined;
    return { group, box, wanted, gap: Math.max(...group.blocks.map(gapBeside)) };
  };

  let top = 0;
  const tiers = [...groupBy(groups, (group) => tierOf.get(group)!)].sort(([a], [b]) => a - b);
  for (const [, tier] of tiers) {
    for (const row of inRows(tier.map(seatOf), rowWidth)) {
      const buses = row.flatMap(({ group }) => served.get(group) ?? []);
      const lanes = Math.min(MAX_LANES, new Set(buses.map(({ provider }) => provider.id)).size);
      if (buses.length > lanes && lanes > 1) top += 10 * lanes;
      const lefts = leftsOf(row);
      for (const aside of SIDESTEPS) {
        row.forEach(({ group, box }, at) => {
          const by = { x: lefts[at]! + aside - box.x, y: top - box.y };
          for (const [id, point] of group.positions) positions.set(id, snapPoint(shift(point, by)));
        });
        if (!hasFalseLine(buses, positions)) break;
      }
      top += Math.max(...row.map(({ box }) => box.height)) + GAP.y;
    }
  }
  return positions;
}

function boxOf({ blocks, positions }: Group): Rect {
  return boundsOf(blocks.map((block) => rectAt(positions.get(block.id)!, block)));
}

/** Whether two ports stand in line although each has a wire that leads elsewhere. */
function hasFalseLine(ties: readonly Tie[], positions: Positions): boolean {
  const xOf = ({ block, offset }: Tie['provider']): number =>
    (positions.get(block)?.x ?? NaN) + offset.x;
  const bent = ties.filter(({ provider, consumer }) => xOf(provider) !== xOf(consumer));
  const providers = groupBy(bent, ({ provider }) => xOf(provider));
  return bent.some(({ consumer }) => [-10, 0, 10].some((by) => providers.has(xOf(consumer) + by)));
}
