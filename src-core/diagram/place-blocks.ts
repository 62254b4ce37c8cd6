import type { Layout, LayoutChange, Place } from '../layout/layout';
import { arrange } from './arrange';
import type { Block, Diagram } from './diagram';
import {
  boundsOf,
  inflate,
  overlaps,
  rectAt,
  snapPoint,
  type Point,
  type Rect,
  type Size,
} from './geometry';
import {
  GAP,
  gapBelow,
  gapBeside,
  tiesOf,
  UNWIRED_GAP,
  type Positions,
  type Tie,
} from './pipelines';

const CLEARANCE = { x: 40, y: 40 };
const SEARCH_STEP = 40;

/**
 * Positions for the blocks that the layout lacks; no other block moves. `reserved` is room that
 * is taken on other tabs, and `view` is where an unwired block should appear.
 */
export function placeBlocks(
  diagram: Diagram,
  layout: Layout,
  { reserved = () => [], view }: { reserved?: (block: Block) => Rect[]; view?: Rect } = {},
): Positions {
  const known = new Map(storedPositions(diagram, layout));
  if (known.size === diagram.blocks.size) return new Map();
  const isAlone = [...diagram.blocks.values()].every((block) => reserved(block).length === 0);
  if (known.size === 0 && isAlone) return arrange(diagram);

  const ties = tiesOf(diagram);
  const taken = [...known].map(([id, point]) => rectAt(point, diagram.blocks.get(id)!));
  const placed = new Map<string, Point>();
  for (const block of diagram.blocks.values()) {
    if (known.has(block.id)) continue;
    const wanted =
      besideElement(block, known) ??
      besideNeighbour(block, ties, known) ??
      afterLast(block, taken.length > 0 ? taken : reserved(block), view);
    const point = freeSpot(block, wanted, [...taken, ...reserved(block)], view);
    known.set(block.id, point);
    placed.set(block.id, point);
    taken.push(rectAt(point, block));
  }
  return placed;
}

export function storedPositions(diagram: Diagram, layout: Layout): Positions {
  const positions = new Map<string, Point>();
  for (const block of diagram.blocks.values()) {
    const position = layout.positionOf(placeOf(block));
    if (position) positions.set(block.id, position);
  }
  return positions;
}

export function layoutChangeOf(diagram: Diagram, positions: Positions): LayoutChange {
  return [...positions].map(([id, position]) => ({
    ...placeOf(diagram.blocks.get(id)!),
    position,
  }));
}

/** A name stands in one place on every tab, and an array expands from where its stack stood. */
function placeOf({ id, item }: Block): Place {
  return { component: item.component, member: item.index ? id : item.name };
}

/** The nearest place where a block of this size keeps clear of all others; in view if it can. */
export function freeSpot(size: Size, wanted: Point, taken: readonly Rect[], view?: Rect): Point {
  const start = snapPoint(wanted);
  const isFree = (point: Point): boolean => {
    const room = inflate(rectAt(point, size), CLEARANCE.x, CLEARANCE.y);
    return !taken.some((other) => overlaps(room, other));
  };
  const isInView = ({ x, y }: Point): boolean =>
    !view ||
    (x >= view.x &&
      x + size.width <= view.x + view.width &&
      y >= view.y &&
      y + size.height <= view.y + view.height);

  for (let ring = 0; ; ring++) {
    const free = ringAround(start, ring).filter(isFree);
    if (free.length > 0) return free.find(isInView) ?? free[0]!;
  }
}

/** Straight down and straight right come first. */
function ringAround({ x, y }: Point, ring: number): Point[] {
  const reach = ring * SEARCH_STEP;
  const points: Point[] = [];
  for (let along = 0; along <= reach; along += SEARCH_STEP) {
    for (const aside of along === 0 ? [0] : [along, -along]) {
      points.push({ x: x + aside, y: y + reach }, { x: x + reach, y: y + aside });
      points.push({ x: x - reach, y: y + aside }, { x: x + aside, y: y - reach });
    }
  }
  return points;
}

function besideElement(block: Block, known: Positions): Point | undefined {
  const { name, index = 0 } = block.item;
  const before = known.get(`${name}[${index - 1}]`);
  if (!before) return undefined;
  return gapBeside(block) > UNWIRED_GAP
    ? { x: before.x, y: before.y + block.height + gapBelow(block) }
    : { x: before.x + block.width + UNWIRED_GAP, y: before.y };
}

function besideNeighbour(block: Block, ties: readonly Tie[], known: Positions): Point | undefined {
  for (const { provider, consumer, isBudget } of ties.toSorted(
    (a, b) => +a.isBudget - +b.isBudget,
  )) {
    const [own, other] = provider.block === block.id ? [provider, consumer] : [consumer, provider];
    const there = known.get(other.block);
    if (own.block !== block.id || !there) continue;
    const forward = own === consumer ? 1 : -1;
    return {
      x: there.x + other.offset.x - own.offset.x + (isBudget ? 0 : forward * GAP.x),
      y: there.y + other.offset.y - own.offset.y - (isBudget ? forward * GAP.y : 0),
    };
  }
  return undefined;
}

/** Right of the last block or, at the edge of the view, on a new row. */
function afterLast(block: Block, taken: readonly Rect[], view?: Rect): Point {
  const [last, all] = [taken.at(-1), boundsOf(taken)];
  if (!last) return all;
  const right = { x: last.x + last.width + GAP.x, y: last.y };
  const isProvider = block.ports.length > 0 && block.ports.every(({ side }) => side === 'top');
  const fits = !view || right.x + block.width <= view.x + view.width;
  return fits && !isProvider ? right : { x: all.x, y: all.y + all.height + GAP.y };
}
