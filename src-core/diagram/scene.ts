import type { Positions } from './pipelines';
import type { Diagram } from './diagram';
import { frameAround, framePorts } from './frame';
import {
  boundsOf,
  inflate,
  isSamePoint,
  isSameRect,
  overlaps,
  rectAt,
  shift,
  type Point,
  type Rect,
} from './geometry';
import { isBlocked, routeWire, type Route } from './route-wire';
import { separateWires } from './separate-wires';

/** A diagram with everything in its place. */
export interface Scene {
  readonly diagram: Diagram;
  readonly blocks: ReadonlyMap<string, Rect>;
  readonly ports: ReadonlyMap<string, Point>;
  readonly frame?: Rect;
  readonly routes: ReadonlyMap<string, Route>;
  /** The routes before they were moved apart, for the next scene to reuse. */
  readonly ways: ReadonlyMap<string, Route>;
}

/**
 * Only the wires that a change since `previous` concerns are routed again. A block, port or route
 * that has not moved is the very same object as there.
 */
export function buildScene(diagram: Diagram, positions: Positions, previous?: Scene): Scene {
  const blocks = new Map<string, Rect>();
  const ports = new Map<string, Point>();
  for (const block of diagram.blocks.values()) {
    const rect = rectAt(positions.get(block.id)!, block);
    blocks.set(block.id, reuse(rect, previous?.blocks.get(block.id), isSameRect));
    for (const { id, offset } of block.ports) ports.set(id, shift(rect, offset));
  }
  const rects = [...blocks.values()];
  const frame = frameAround(diagram, rects);
  if (frame) for (const [id, point] of framePorts(diagram, frame, ports)) ports.set(id, point);
  for (const [id, point] of ports)
    ports.set(id, reuse(point, previous?.ports.get(id), isSamePoint));

  const arrived = [...blocks].filter(([id, rect]) => previous?.blocks.get(id) !== rect);
  const left = [...(previous?.blocks ?? [])].filter(([id, rect]) => blocks.get(id) !== rect);
  const [newRects, oldRects] = [arrived.map(([, rect]) => rect), left.map(([, rect]) => rect)];
  const stillServes = (way: Route): boolean => {
    if (isBlocked(way, newRects)) return false;
    // A block that has left may have been the reason for a bend.
    const around = inflate(boundsOf(way), 60);
    return way.length === 2 || !oldRects.some((rect) => overlaps(around, rect));
  };

  const wires = [...diagram.wires.values()].map(({ id, provider, consumer, isBudget }) => {
    const [from, to] = [ports.get(provider)!, ports.get(consumer)!];
    const old = previous?.ways.get(id);
    const isKept =
      old && isSamePoint(old[0]!, from) && isSamePoint(old.at(-1)!, to) && stillServes(old);
    return { id, provider, route: isKept ? old : routeWire({ from, to, isBudget }, rects) };
  });
  const routes = separateWires(wires, rects).map((route, index) => {
    const { id } = wires[index]!;
    return [id, reuse(route, previous?.routes.get(id), isSameRoute)] as const;
  });
  const ways = new Map(wires.map(({ id, route }) => [id, route]));
  return { diagram, blocks, ports, frame, routes: new Map(routes), ways };
}

function reuse<Value>(
  value: Value,
  old: Value | undefined,
  isSame: (a: Value, b: Value) => boolean,
): Value {
  return old && isSame(value, old) ? old : value;
}

function isSameRoute(a: Route, b: Route): boolean {
  return a.length === b.length && a.every((point, at) => isSamePoint(point, b[at]!));
}
