import { isConsumer } from '../model/link-rules';
import { FIRST_PORT } from './block-shape';
import type { Port } from './diagram';
import { holds, inflate, rectAt, type Point, type Rect } from './geometry';
import { toneOf } from './labels';
import { GAP } from './pipelines';
import { freeSpot } from './place-blocks';
import type { Scene } from './scene';

/** Of a block that has nothing on it yet. */
const NEW_BLOCK = { width: 160, height: 70 };
const IN_LINE = 30;
const FRAME_BAND = 14;

/** Where a block goes that is dropped at the point: around it, but on no other block. */
export function spotAround(scene: Scene | undefined, { x, y }: Point): Rect {
  return clearOfBlocks(scene, { x: x - NEW_BLOCK.width / 2, y: y - NEW_BLOCK.height / 2 });
}

/** Where a block goes that takes up a wire's loose end, straight on from its port if nearly so. */
export function spotAtEnd(scene: Scene, from: Port, end: Point): Rect {
  const start = scene.ports.get(from.id)!;
  const inLine = (axis: 'x' | 'y'): number =>
    Math.abs(end[axis] - start[axis]) < IN_LINE ? start[axis] : end[axis];
  // A wire that leads straight on is made long enough for its lettering.
  const onward = (axis: 'x' | 'y', direction: number): number => {
    const length = (end[axis] - start[axis]) * direction;
    const across = axis === 'x' ? 'y' : 'x';
    const isShort = length > 0 && length < GAP[axis] && inLine(across) === start[across];
    return isShort ? start[axis] + direction * GAP[axis] : end[axis];
  };
  const { width, height } = NEW_BLOCK;
  const isNeed = consumes(from);
  return clearOfBlocks(
    scene,
    toneOf(from) === 'budget'
      ? { x: inLine('x') - width / 2, y: isNeed ? onward('y', 1) : onward('y', -1) - height }
      : { x: isNeed ? onward('x', -1) - width : onward('x', 1), y: inLine('y') - FIRST_PORT },
  );
}

export function consumes({ member, block }: Port): boolean {
  return isConsumer({ port: member, isOwn: block === undefined });
}

export function isOnFrame({ frame }: Scene, point: Point): boolean {
  return (
    !!frame &&
    holds(inflate(frame, FRAME_BAND), point) &&
    !holds(inflate(frame, -FRAME_BAND), point)
  );
}

function clearOfBlocks(scene: Scene | undefined, corner: Point): Rect {
  const taken = [...(scene?.blocks.values() ?? [])];
  return rectAt(freeSpot(NEW_BLOCK, corner, taken), NEW_BLOCK);
}
