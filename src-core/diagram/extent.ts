import { FONT } from './block-shape';
import { boundsOf, inflate, type Point, type Rect } from './geometry';
import type { Scene } from './scene';
import { textWidth } from './text-width';

/** Everything that a scene draws, names of ports included. */
export function extentOf({ diagram, blocks, ports, routes, frame }: Scene): Rect {
  const names = [...ports].map(([id, { x, y }]): Rect => {
    const { label, side, block } = diagram.ports.get(id)!;
    const isNeed = side === 'left' && block !== undefined;
    const width = Math.min(150, Math.max(isNeed ? 60 : 0, textWidth(label, FONT.label) + 12));
    return { x: side === 'left' ? x - width : x, y: y - 24, width, height: 54 };
  });
  const tags = [...blocks]
    .filter(([id]) => diagram.blocks.get(id)!.item.configuration !== undefined)
    .map(([, rect]) => above(rect));
  const bends = [...routes.values()].flat();
  return inflate(
    boundsOf([
      ...blocks.values(),
      ...names,
      ...tags,
      ...bends,
      ...(frame ? [frame, above(frame)] : []),
    ]),
    10,
  );
}

/** Where a line that is written above a block or the frame reaches. */
function above({ x, y }: Rect): Point {
  return { x, y: y - FONT.type };
}
