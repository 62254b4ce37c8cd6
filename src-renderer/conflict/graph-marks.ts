import { watch } from 'vue';
import { overlaps } from '@core/diagram/geometry';
import { useDrawing } from '../canvas/drawing';
import type { Graph } from '../canvas/graph';
import type { Viewport } from '../canvas/viewport';
import { useConflictMarks } from './diagram-marks';

/** Paints the conflict on the canvas, and brings what a picked statement is about into view. */
export function showConflict(graph: Graph, viewport: Viewport): void {
  const marks = useConflictMarks();
  const drawing = useDrawing();
  watch(
    () => marks.ids,
    (ids) => graph.mark('conflict', ids),
    { immediate: true },
  );
  watch(
    () => marks.picked,
    (ids) => {
      graph.mark('blamed', ids);
      const { scene, view } = drawing;
      const blocks = [...ids].flatMap((id) => scene?.blocks.get(id) ?? []);
      if (view && !blocks.some((block) => overlaps(view, block)))
        viewport.reveal(blocks.slice(0, 1));
    },
    { immediate: true, flush: 'post' },
  );
}
