import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import { spotAround } from '@core/diagram/drop-spot';
import { blockAt } from '@core/diagram/hit';
import { dropFromPalette } from '../editing/drops';
import { dragged } from '../palette/dragged';
import { useModel } from '../stores/model';
import { useNotices } from '../stores/notices';
import { useView } from '../stores/view';
import { useDrawing } from './drawing';
import { clearFeedback, type Feedback } from './feedback';
import type { Graph } from './graph';

/** Takes what is dragged out of the palette, and shows beforehand where it would go. */
export function acceptPaletteDrops(graph: Graph, feedback: Feedback): void {
  const drawing = useDrawing();
  const compiled = useModel();
  const surface = graph.cy.container()!.parentElement!;

  function clear(): void {
    clearFeedback(feedback);
    graph.mark('target', []);
  }

  useEventListener(surface, ['dragenter', 'dragover'], (event) => {
    if (!dragged.value || compiled.isStale) return;
    event.preventDefault();
    const { scene } = drawing;
    const point = graph.pointAt(event);
    if (dragged.value.kind === 'component') return void (feedback.ghost = spotAround(scene, point));

    const block = scene && blockAt(scene, point);
    const owner = block?.type ?? scene?.diagram.component.name;
    graph.mark('target', block ? [block.id] : []);
    feedback.isOverFrame = !block;
    feedback.hint = { title: owner ? `Add a port to ${owner}` : 'Add a component first' };
  });
  useEventListener(surface, 'dragleave', clear);
  watch(dragged, clear);

  useEventListener(surface, 'drop', (event) => {
    if (!dragged.value) return;
    event.preventDefault();
    clear();
    const { scene } = drawing;
    const point = graph.pointAt(event);
    const drop = {
      position: spotAround(scene, point),
      onto: scene && blockAt(scene, point)?.id,
      event,
    };
    const item = dragged.value;
    useView()
      .focus('canvas')
      .then(() => dropFromPalette(item, drop))
      .catch(useNotices().fail);
  });
}
