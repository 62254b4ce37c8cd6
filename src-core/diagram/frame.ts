import { FONT, pitchOf, PORT_PITCH } from './block-shape';
import type { Diagram, Port } from './diagram';
import { boundsOf, inflate, isUpright, snap, snapUp, type Point, type Rect } from './geometry';
import { groupBy } from '../group-by';
import { textWidth } from './text-width';

const EMPTY = { x: 0, y: 0, width: 360, height: 140 };
const MARGIN = { plain: 50, left: 120, right: 120, top: 100, bottom: 100 };
const CORNER = 50;

/** The component's outline around its blocks. A system with no port of its own needs none. */
export function frameAround(diagram: Diagram, blocks: readonly Rect[]): Rect | undefined {
  const sides = groupBy(ownPortsOf(diagram), ({ side }) => side);
  if (sides.size === 0 && diagram.component.isSystem) return undefined;

  const inner = blocks.length > 0 ? boundsOf(blocks) : EMPTY;
  const hasPortOn = new Set([...diagram.ports.values()].map(({ side }) => side));
  const [left, right, top, bottom] = (['left', 'right', 'top', 'bottom'] as const).map((side) =>
    sides.has(side) ? MARGIN[side] : MARGIN.plain + (hasPortOn.has(side) ? 20 : 0),
  ) as [number, number, number, number];
  let frame = {
    x: inner.x - left,
    y: inner.y - top,
    width: inner.width + left + right,
    height: inner.height + top + bottom,
  };
  // The component's name stands in the top left corner, clear of the wires from above.
  const title = textWidth(diagram.component.name, FONT.name) + 36;
  const clear = sides.has('top') ? left + 60 : frame.width / 2;
  frame = inflate(frame, snapUp(Math.max(0, title - clear)), 0);
  for (const [side, ports] of sides) {
    const needed = (ports.length - 1) * spacingOf(ports) + 2 * CORNER;
    const lacking = Math.max(
      0,
      snap((needed - (isUpright(side) ? frame.height : frame.width)) / 2),
    );
    frame = isUpright(side) ? inflate(frame, 0, lacking) : inflate(frame, lacking, 0);
  }
  return frame;
}

/** Each of the component's own ports stands level with a port that it is wired to, if it can. */
export function framePorts(
  diagram: Diagram,
  frame: Rect,
  onBlocks: ReadonlyMap<string, Point>,
): Map<string, Point> {
  const partners = new Map<string, Point>();
  for (const { provider, consumer } of [...diagram.wires.values()].reverse()) {
    if (onBlocks.has(provider)) partners.set(consumer, onBlocks.get(provider)!);
    if (onBlocks.has(consumer)) partners.set(provider, onBlocks.get(consumer)!);
  }

  const points = new Map<string, Point>();
  for (const [side, ports] of groupBy(ownPortsOf(diagram), (port) => port.side)) {
    const [axis, length] = isUpright(side)
      ? (['y', frame.height] as const)
      : (['x', frame.width] as const);
    const spacing = spacingOf(ports);
    const middle = frame[axis] + length / 2;
    const wishes = ports.map(({ id }, index) => ({
      id,
      at: partners.get(id)?.[axis] ?? snap(middle + (index - (ports.length - 1) / 2) * spacing),
      isWired: partners.has(id),
    }));
    const taken: number[] = [];
    for (const { id, at } of wishes.sort((a, b) => +b.isWired - +a.isWired)) {
      const along = nearestFree(at, taken, spacing, frame[axis], length);
      taken.push(along);
      points.set(
        id,
        {
          left: { x: frame.x, y: along },
          right: { x: frame.x + frame.width, y: along },
          top: { x: along, y: frame.y },
          bottom: { x: along, y: frame.y + frame.height },
        }[side],
      );
    }
  }
  return points;
}

function nearestFree(
  wanted: number,
  taken: readonly number[],
  spacing: number,
  start: number,
  length: number,
): number {
  for (let gap = spacing; gap >= 10; gap /= 2) {
    for (let away = 0; away < length; away += 10) {
      const free = [wanted + away, wanted - away].find(
        (at) =>
          at >= start + 20 &&
          at <= start + length - 20 &&
          taken.every((other) => Math.abs(other - at) >= gap),
      );
      if (free !== undefined) return free;
    }
  }
  return wanted;
}

function ownPortsOf({ ports }: Diagram): Port[] {
  return [...ports.values()].filter(({ block }) => block === undefined);
}

function spacingOf(ports: readonly Port[]): number {
  return isUpright(ports[0]!.side) ? PORT_PITCH : pitchOf(ports);
}

/** Outside, where no wire's values can reach it. */
export function frameNameAt({ x, y }: Rect): Point {
  return { x: x + 6, y: y - 8 };
}
