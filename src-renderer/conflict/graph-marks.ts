import { watch } from 'vue';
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
      viewport.reveal([...ids].flatMap((id) => drawing.scene?.blocks.get(id) ?? []).slice(0, 2));
    },
    { immediate: true, flush: 'post' },
  );
}
