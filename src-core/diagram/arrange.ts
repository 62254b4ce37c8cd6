import type { Block, Diagram, Port } from './diagram';
import { boundsOf, rectAt, shift, snap, snapPoint, type Point, type Rect } from './geometry';
import { groupBy } from './group-by';
import { rank } from './rank';

/** Between blocks: room for the names of two ports and for a wire's values. */
export const GAP = { x: 130, y: 90 } as const;
const UNWIRED_GAP = 50;
const MIN_ROW_WIDTH = 1900;
const MIN_COLUMNS = 7;
const SIDESTEPS = [0, 40, -40, 70, -70, 20, -20, 0];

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

/** A whole level, by QRML's convention: data runs left to right, and budgets run downwards. */
export function arrange(diagram: Diagram): Positions {
  const pipelines = pipelinesOf(diagram);
  return stack(diagram, pipelines, pipelines.map(inColumns));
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

export function pipelinesOf(diagram: Diagram): Pipeline[] {
  const channels = tiesOf(diagram).filter(({ isBudget }) => !isBudget);
  const leaders = new Map<string, string>();
  const leaderOf = (id: string): string => {
    while (leaders.has(id)) id = leaders.get(id)!;
    return id;
  };
  for (const { provider, consumer } of channels) {
    const [one, other] = [leaderOf(provider.block), leaderOf(consumer.block)];
    if (one !== other) leaders.set(other, one);
  }
  const ties = groupBy(channels, ({ provider }) => leaderOf(provider.block));
  const groups = groupBy(diagram.blocks.values(), ({ id }) => leaderOf(id));
  return [...groups].map(([leader, blocks]) => ({ blocks, ties: ties.get(leader) ?? [] }));
}

/** Puts pipelines, each laid out already, in tiers: a provider of budgets below its consumers. */
export function stack(
  diagram: Diagram,
  pipelines: readonly Pipeline[],
  layouts: readonly Positions[],
): Positions {
  const indexOf = new Map(
    pipelines.flatMap(({ blocks }, index) => blocks.map(({ id }) => [id, index] as const)),
  );
  const ends = ({ consumer, provider }: Tie): [number, number] => [
    indexOf.get(consumer.block)!,
    indexOf.get(provider.block)!,
  ];
  const budgets = tiesOf(diagram).filter((tie) => tie.isBudget && ends(tie)[0] !== ends(tie)[1]);
  const served = groupBy(budgets, (tie) => ends(tie)[1]);
  const tierOf = rank([...pipelines.keys()], budgets.map(ends));
  const boxes = pipelines.map(({ blocks }, index) =>
    boundsOf(blocks.map((block) => rectAt(layouts[index]!.get(block.id)!, block))),
  );
  const area = boxes.reduce((sum, box) => sum + (box.width + GAP.x) * (box.height + GAP.y), 0);
  const rowWidth = Math.max(MIN_ROW_WIDTH, Math.sqrt(area * 1.8));
  const positions = new Map<string, Point>();

  /** The left edge at which its ports stand below those that they serve. */
  const wantedLeft = (index: number): number | undefined => {
    const lefts = (served.get(index) ?? []).flatMap(({ consumer, provider }) => {
      const above = positions.get(consumer.block);
      const own = layouts[index]!.get(provider.block)!.x - boxes[index]!.x + provider.offset.x;
      return above ? [above.x + consumer.offset.x - own] : [];
    });
    return lefts.length > 0 ? meanOf(lefts) : undefined;
  };

  let top = 0;
  const tiers = [...groupBy(pipelines.keys(), (index) => tierOf.get(index)!)];
  for (const [, tier] of tiers.sort(([a], [b]) => a - b)) {
    const seats = tier
      .map((index): Seat => {
        const hasSidePorts = pipelines[index]!.blocks.some(({ ports }) =>
          ports.some(({ side }) => side === 'left' || side === 'right'),
        );
        const gap = hasSidePorts ? GAP.x : UNWIRED_GAP;
        return { index, box: boxes[index]!, wanted: wantedLeft(index), gap };
      })
      .sort((a, b) => (a.wanted ?? Number.MAX_VALUE) - (b.wanted ?? Number.MAX_VALUE));

    for (const row of inRows(seats, rowWidth)) {
      const buses = row.flatMap(({ index }) => served.get(index) ?? []);
      const lanes = Math.min(8, new Set(buses.map(({ provider }) => provider.id)).size);
      if (buses.length > lanes && lanes > 1) top += 10 * lanes;
      const lefts = leftsOf(row);
      for (const aside of SIDESTEPS) {
        row.forEach(({ index, box }, at) => {
          const by = { x: lefts[at]! + aside - box.x, y: top - box.y };
          for (const [id, point] of layouts[index]!) positions.set(id, snapPoint(shift(point, by)));
        });
        if (!hasFalseLine(buses, positions)) break;
      }
      top += Math.max(...row.map(({ box }) => box.height)) + GAP.y;
    }
  }
  return positions;
}

/** Whether two ports stand in line although each has a wire that leads elsewhere. */
function hasFalseLine(ties: readonly Tie[], positions: Positions): boolean {
  const xOf = ({ block, offset }: Tie['provider']): number =>
    (positions.get(block)?.x ?? NaN) + offset.x;
  const bent = ties.filter(({ provider, consumer }) => xOf(provider) !== xOf(consumer));
  const providers = groupBy(bent, ({ provider }) => xOf(provider));
  return bent.some(({ consumer }) => [-10, 0, 10].some((by) => providers.has(xOf(consumer) + by)));
}

interface Seat {
  readonly index: number;
  readonly box: Rect;
  readonly wanted?: number;
  readonly gap: number;
}

function inRows(seats: readonly Seat[], rowWidth: number): Seat[][] {
  const rows: Seat[][] = [];
  let used = Infinity;
  for (const seat of seats) {
    if (used + seat.box.width > rowWidth) [used, rows[rows.length]] = [0, []];
    rows.at(-1)!.push(seat);
    used += seat.box.width + seat.gap;
  }
  return rows;
}

/** As near to where they are wanted as they fit: neighbours that collide give way together. */
function leftsOf(row: readonly Seat[]): number[] {
  const packed = [0];
  row.slice(1).forEach((seat, at) => {
    packed.push(packed[at]! + row[at]!.box.width + Math.max(seat.gap, row[at]!.gap));
  });
  const runs: { pulls: number[]; length: number }[] = [];
  row.forEach(({ wanted }, at) => {
    const run = { pulls: wanted === undefined ? [] : [wanted - packed[at]!], length: 1 };
    const collides = (): boolean =>
      run.pulls.length === 0 || meanOf(runs.at(-1)!.pulls) > meanOf(run.pulls);
    while (runs.length > 0 && collides()) {
      const before = runs.pop()!;
      run.pulls.push(...before.pulls);
      run.length += before.length;
    }
    runs.push(run);
  });
  return runs
    .flatMap(({ pulls, length }) => Array<number>(length).fill(snap(meanOf(pulls))))
    .map((slack, at) => packed[at]! + slack);
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, one) => sum + one, 0) / (numbers.length || 1);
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
  const positions = new Map<string, Point>();
  let [x, bandTop, bottom] = [0, 0, 0];

  columns.forEach(([, column], at) => {
    if (at > 0 && at % perBand === 0) [x, bandTop] = [0, bottom];
    const levelOf = ({ id }: Block): number => {
      const tie = feeds.get(id)?.find(({ provider }) => positions.has(provider.block));
      if (!tie) return bandTop;
      return positions.get(tie.provider.block)!.y + tie.provider.offset.y - tie.consumer.offset.y;
    };
    const levels = column.map((block) => ({ block, level: levelOf(block) }));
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

export function gapBelow({ ports }: Block): number {
  return ports.some(({ side }) => side === 'top' || side === 'bottom') ? 80 : UNWIRED_GAP;
}
