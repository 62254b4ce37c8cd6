import ELK from 'elkjs/lib/elk-api';
import ElkWorker from 'elkjs/lib/elk-worker.min.js?worker';
import { boundsOf, shift } from '@core/diagram/geometry';
import { tidy } from '@core/diagram/tidy';
import { useDrawing } from './drawing';

let elk: InstanceType<typeof ELK> | undefined;

/** Lays the open level out afresh, as one undo step; false if it was edited or left meanwhile. */
export async function tidyUp(): Promise<boolean> {
  const drawing = useDrawing();
  const { diagram, blocks } = drawing.scene!;
  elk ??= new ELK({ workerFactory: () => new ElkWorker() });
  const positions = await tidy(diagram, (graph) => elk!.layout(graph));
  if (drawing.diagram !== diagram) return false;

  // It keeps its corner, and so its place among the blocks of other tabs.
  const [old, fresh] = [boundsOf(blocks.values()), boundsOf(positions.values())];
  const by = { x: old.x - fresh.x, y: old.y - fresh.y };
  drawing.move('Tidy', new Map([...positions].map(([id, point]) => [id, shift(point, by)])));
  return true;
}
