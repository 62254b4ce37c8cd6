import type { Block, Port } from './diagram';
import { isOnFrame } from './drop-spot';
import type { Point } from './geometry';
import { blockAt, portNear } from './hit';
import type { Scene } from './scene';

const REACH = 18;

/** What a wire's loose end is over. */
export type WireTarget =
  | { readonly kind: 'port'; readonly port: Port; readonly fault?: string }
  /** One that has no fitting port. */
  | { readonly kind: 'block'; readonly block: Block }
  | { readonly kind: 'frame' | 'canvas' | 'origin' };

/** Anywhere on a block counts as its nearest port that fits. */
export function wireTarget(
  scene: Scene,
  from: Port,
  point: Point,
  faults: ReadonlyMap<string, string | undefined>,
): WireTarget {
  const near = portNear(scene, point, REACH);
  if (near?.id === from.id) return { kind: 'origin' };
  if (near) return { kind: 'port', port: near, fault: faults.get(near.id) };

  const block = blockAt(scene, point);
  if (!block)
    return { kind: from.block !== undefined && isOnFrame(scene, point) ? 'frame' : 'canvas' };
  if (block.id === from.block) return { kind: 'origin' };
  const distanceTo = ({ id }: Port): number => {
    const { x, y } = scene.ports.get(id)!;
    return Math.hypot(x - point.x, y - point.y);
  };
  const [port] = block.ports
    .filter(({ id }) => faults.get(id) === undefined)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return port ? { kind: 'port', port } : { kind: 'block', block };
}
