import { boundsOf, shift } from '@core/diagram/geometry';
import { tidy } from '@core/diagram/tidy';
import { useDrawing } from './drawing';
import { layOutGraph } from './elk';

/** Lays the open level out afresh, as one undo step; false if it was edited or left meanwhile. */
export async function tidyUp(): Promise<boolean> {
  const drawing = useDrawing();
  const diagram = drawing.wholeDiagram!;
  const { blocks } = drawing.scene!;
  const positions = await tidy(diagram, layOutGraph);
  if (drawing.wholeDiagram !== diagram) return false;

  // It keeps its corner, and so its place among the blocks of other tabs.
  const [old, fresh] = [boundsOf(blocks.values()), boundsOf(positions.values())];
  const by = { x: old.x - fresh.x, y: old.y - fresh.y };
  drawing.move('Tidy', new Map([...positions].map(([id, point]) => [id, shift(point, by)])));
  return true;
}
