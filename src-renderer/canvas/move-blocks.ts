import type { Positions } from '@core/diagram/pipelines';
import type { Block } from '@core/diagram/diagram';
import { isSamePoint, shift, snapPoint, type Point } from '@core/diagram/geometry';
import type { Element } from '@core/diagram/hit';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import type { Drag } from './pointer';

/** Carries the block, and with it the rest of the selection if it is selected. */
export function moveBlocks(held: Element, from: Point): Drag {
  const drawing = useDrawing();
  const chosen = useChosen();
  if (!chosen.ids.has(held.id)) chosen.choose([held]);
  const { blocks } = chosen;
  const starts = positionsOf(blocks);
  let by = { x: 0, y: 0 };

  return {
    move({ x, y }) {
      const next = snapPoint({ x: x - from.x, y: y - from.y });
      if (isSamePoint(next, by)) return;
      by = next;
      drawing.carried = shifted(starts, by);
    },
    drop() {
      if (by.x !== 0 || by.y !== 0) drawing.move(labelOf(blocks), shifted(starts, by));
    },
    end: () => (drawing.carried = new Map()),
  };
}

export function nudge(by: Point): void {
  const { blocks } = useChosen();
  const run = `nudge ${blocks.map(({ id }) => id)}`;
  useDrawing().move(labelOf(blocks), shifted(positionsOf(blocks), by), run);
}

function positionsOf(blocks: readonly Block[]): Positions {
  const { scene } = useDrawing();
  return new Map(blocks.map(({ id }) => [id, scene!.blocks.get(id)!]));
}

function shifted(positions: Positions, by: Point): Positions {
  return new Map([...positions].map(([id, point]) => [id, snapPoint(shift(point, by))]));
}

function labelOf(blocks: readonly Block[]): string {
  return blocks.length === 1 ? `Move ${blocks[0]!.id}` : `Move ${blocks.length} blocks`;
}
