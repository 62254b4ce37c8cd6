import { FONT } from './block-shape';
import { groupBy } from '../group-by';
import type { Scene } from './scene';
import { textWidth } from './text-width';

/** Of both names from their ports, and between them. */
const SPACING = 26;
const LONE_SPACING = 14;
/** So that rounding does not cut a name that just fits. */
const SLACK = 0.01;

/**
 * How wide a port's name may be, where two that face each other would collide. If they are the
 * same, one gets no room and the other speaks for both.
 */
export function nameRooms({ diagram, ports }: Scene): Map<string, number> {
  const sideways = [...diagram.ports.values()]
    .filter(({ block, side }) => block !== undefined && (side === 'left' || side === 'right'))
    .map((port) => ({ port, ...ports.get(port.id)! }));
  const rooms = new Map<string, number>();
  for (const row of groupBy(sideways, ({ y }) => y).values()) {
    row.sort((a, b) => a.x - b.x);
    for (let at = 1; at < row.length; at++) {
      const [{ port: one, x: start }, { port: other, x: end }] = [row[at - 1]!, row[at]!];
      if (one.side !== 'right' || other.side !== 'left') continue;
      const room = end - start - SPACING;
      const [width, otherWidth] = [
        textWidth(one.label, FONT.label),
        textWidth(other.label, FONT.label),
      ];
      if (width + otherWidth <= room) continue;
      if (one.label === other.label) {
        rooms.set(one.id, 0).set(other.id, end - start - LONE_SPACING);
        continue;
      }
      const share = Math.min(width, Math.max(room / 2, room - otherWidth));
      rooms.set(one.id, share).set(other.id, room - share + SLACK);
    }
  }
  return rooms;
}
