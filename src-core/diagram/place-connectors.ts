import type { Connector } from './connectors';
import { boundsOf, centreOf, GRID, inflate, overlaps, type Rect, snap, snapUp } from './geometry';
import { groupBy } from '../group-by';
import { type Route, routeWire } from './route-wire';
import type { Scene } from './scene';
import { separateWires } from './separate-wires';
import { textWidth } from './text-width';

export const ENTRY_HEIGHT = 18;
/** Below the lowest block that a connector joins: with many of them, a lane for each. */
const DROP = { least: 60, most: 130 };
const CLEARANCE = 10;
const SHIFTS = [
  0,
  ...Array.from({ length: 10 }, (_, at) => [20 * (at + 1), -20 * (at + 1)]).flat(),
];
/** With more legs than this nothing could be read, and routing them would stall a drag. */
const MOST_LEGS = 200;

export interface PlacedConnector extends Connector {
  readonly rect: Rect;
  readonly legs: readonly Leg[];
}

/** From the top of the connector to the bottom of a block. */
export interface Leg {
  readonly block: string;
  readonly route: Route;
}

/** Each goes to a free place below its blocks. No block and no wire moves for it. */
export function placeConnectors(scene: Scene, connectors: readonly Connector[]): PlacedConnector[] {
  if (connectors.length === 0) return [];
  const blocks = [...scene.blocks.values()];
  const wires = [...scene.routes.values()].flatMap((route) =>
    route.slice(1).map((end, at) => boundsOf([route[at]!, end])),
  );
  const taken = [...blocks.map((rect) => inflate(rect, 10, 30)), ...wires];
  const drop = Math.min(DROP.most, DROP.least + connectors.length * GRID);
  const rects = connectors.map((connector) => {
    const rect = freeRect(wantedRect(scene, connector, drop), taken);
    taken.push(rect);
    return rect;
  });

  const all = connectors.flatMap(({ id, blocks, receivers }, at) =>
    [...blocks, ...receivers].map((block) => ({ id, block, hub: centreOf(rects[at]!).x, at })),
  );
  const ends = all.length > MOST_LEGS ? [] : all.sort((one, other) => one.hub - other.hub);
  const sharing = groupBy(ends, ({ block }) => block);
  const walls = [...blocks, ...rects];
  const legs = ends.map((end) => {
    const others = sharing.get(end.block)!;
    const to = footOf(scene, end.block, (others.indexOf(end) + 1) / (others.length + 1));
    const from = { x: end.hub, y: rects[end.at]!.y };
    return { provider: end.id, route: routeWire({ from, to, isBudget: true }, walls) };
  });
  const drawn = [...scene.routes].map(([id, route]) => ({
    provider: scene.diagram.wires.get(id)!.provider,
    route,
  }));
  const routes = separateWires([...drawn, ...legs], walls).slice(drawn.length);
  return connectors.map((connector, at) => ({
    ...connector,
    rect: rects[at]!,
    legs: ends.flatMap((end, leg) =>
      end.at === at ? { block: end.block, route: routes[leg]! } : [],
    ),
  }));
}

export function connectorExtent({ rect, legs }: PlacedConnector): Rect {
  return boundsOf([rect, ...legs.flatMap(({ route }) => route)]);
}

function wantedRect(scene: Scene, { entries, blocks, receivers }: Connector, drop: number): Rect {
  const joined = boundsOf([...blocks, ...receivers].map((id) => scene.blocks.get(id)!));
  const width = snapUp(Math.max(...entries.map(({ label }) => textWidth(label, 12))) + 34, 20);
  const x = snap(centreOf(joined).x - width / 2);
  return {
    x,
    y: joined.y + joined.height + drop,
    width,
    height: entries.length * ENTRY_HEIGHT + 6,
  };
}

function freeRect(wanted: Rect, taken: readonly Rect[]): Rect {
  for (let { y } = wanted; ; y += 2 * GRID) {
    const free = SHIFTS.map((by) => ({ ...wanted, x: wanted.x + by, y })).find((rect) => {
      const room = inflate(rect, CLEARANCE, 3 * CLEARANCE);
      return !taken.some((other) => overlaps(room, other));
    });
    if (free) return free;
  }
}

/** A point that far along a block's bottom, or just beside the port that is there. */
function footOf(scene: Scene, block: string, share: number): Route[number] {
  const { x, y, width, height } = scene.blocks.get(block)!;
  const along = snap(width * share);
  const { ports } = scene.diagram.blocks.get(block)!;
  const isTaken = ports.some(({ side, offset }) => side === 'bottom' && offset.x === along);
  return { x: x + (isTaken ? along - GRID : along), y: y + height };
}
