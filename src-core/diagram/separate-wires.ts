import { inflate, overlaps, type Point, type Rect } from './geometry';
import { MARGIN, type Route } from './route-wire';

const LANE = 10;
const MAX_LANES = 8;

export interface RoutedWire {
  /** Wires of one provider may share their way. */
  readonly provider: string;
  readonly route: Route;
}

/** Segments of one provider's wires that lie on one line, and so move together. */
interface Bus {
  readonly provider: string;
  /** The coordinate that is the same all along it. */
  readonly axis: 'x' | 'y';
  at: number;
  low: number;
  high: number;
  /** The segments that meet it: where along it, and how far they reach to either side. */
  readonly legs: { along: number; reach: number }[];
  readonly corners: { x: number; y: number }[];
}

/** Moves segments that would hide another provider's wire into lanes of their own. */
export function separateWires(wires: readonly RoutedWire[], blocks: readonly Rect[]): Route[] {
  const routes = wires.map(({ route }) => route.map(({ x, y }) => ({ x, y })));
  const lanes = { x: new Map<number, Bus[]>(), y: new Map<number, Bus[]>() };
  const settle = (bus: Bus): void => {
    const lane = Math.round(bus.at / LANE);
    if (!lanes[bus.axis].get(lane)?.push(bus)) lanes[bus.axis].set(lane, [bus]);
  };
  const rivalsAt = (bus: Bus, at: number): Bus[] =>
    (lanes[bus.axis].get(Math.round(at / LANE)) ?? []).filter(
      (other) => other.provider !== bus.provider && other.low <= bus.high && bus.low <= other.high,
    );

  const buses = new Map<string, Bus>();
  routes.forEach((route, index) => {
    for (let at = 1; at < route.length; at++) {
      const bus = busOf(wires[index]!.provider, route, at);
      const key = `${bus.provider} ${bus.axis} ${bus.at}`;
      if (at === 1 || at === route.length - 1) settle(bus);
      else if (buses.has(key)) join(buses.get(key)!, bus);
      else buses.set(key, bus);
    }
  });

  for (const bus of buses.values()) {
    const rivals = rivalsAt(bus, bus.at);
    if (rivals.length > 0) {
      const side = rivals.reduce((sum, rival) => sum + betterSide(bus, rival), 0) > 0 ? 1 : -1;
      const free = offsetsToward(side).find(
        (by) => rivalsAt(bus, bus.at + by).length === 0 && canMove(bus, by, blocks),
      );
      bus.at += free ?? 0;
      for (const corner of bus.corners) corner[bus.axis] = bus.at;
    }
    settle(bus);
  }
  return routes;
}

function busOf(provider: string, route: Point[], end: number): Bus {
  const corners = [route[end - 1]!, route[end]!];
  const [axis, other] =
    corners[0]!.x === corners[1]!.x ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const at = corners[0]![axis];
  const legs = [route[end - 2], route[end + 1]].flatMap((far) =>
    far ? [{ along: far[other], reach: far[axis] - at }] : [],
  );
  const ends = corners.map((corner) => corner[other]);
  return { provider, axis, at, low: Math.min(...ends), high: Math.max(...ends), legs, corners };
}

function join(bus: Bus, other: Bus): void {
  bus.low = Math.min(bus.low, other.low);
  bus.high = Math.max(bus.high, other.high);
  bus.legs.push(...other.legs);
  bus.corners.push(...other.corners);
}

/** Positive if fewer wires cross with the bus on the rival's higher side. */
function betterSide(bus: Bus, rival: Bus): number {
  const pull = ({ legs }: Bus, { low, high }: Bus): number =>
    legs.reduce(
      (sum, { along, reach }) => sum + (along >= low && along <= high ? Math.sign(reach) : 0),
      0,
    );
  return pull(bus, rival) - pull(rival, bus);
}

function offsetsToward(side: number): number[] {
  const steps = Array.from({ length: MAX_LANES }, (_, lane) => (lane + 1) * LANE * side);
  const near = steps.slice(0, 2);
  return [...near, ...near.map((by) => -by), ...steps.slice(2).flatMap((by) => [by, -by])];
}

function canMove(
  { axis, at, low, high, legs, corners }: Bus,
  by: number,
  blocks: readonly Rect[],
): boolean {
  // The legs may have been moved since they were measured, so they keep a lane to spare.
  const keepsLegs = legs.every(({ reach }) => (reach - by) * Math.sign(reach) >= 2 * LANE);
  const other = axis === 'x' ? 'y' : 'x';
  const from = Math.min(low, ...corners.map((corner) => corner[other]));
  const length = Math.max(high, ...corners.map((corner) => corner[other])) - from;
  const [side, sweep] = [Math.min(at, at + by), Math.abs(by)];
  const swept =
    axis === 'x'
      ? { x: side, y: from, width: sweep, height: length }
      : { x: from, y: side, width: length, height: sweep };
  const room = inflate(swept, MARGIN);
  return keepsLegs && !blocks.some((block) => overlaps(room, block));
}
