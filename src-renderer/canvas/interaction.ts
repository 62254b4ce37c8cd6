import { watch } from 'vue';
import { describe } from '@core/diagram/describe';
import type { Point } from '@core/diagram/geometry';
import type { Element } from '@core/diagram/hit';
import { useCommands } from '../stores/commands';
import { useModel } from '../stores/model';
import { useNotices } from '../stores/notices';
import { usePopupMenu } from '../stores/popup-menu';
import { addInstanceAt, contextMenu } from './context-menu';
import { drawWire, redrawWire } from './draw-wire';
import { useDrawing } from './drawing';
import { createFeedback, type Feedback } from './feedback';
import { registerGestureCommands } from './gesture-commands';
import type { Graph } from './graph';
import { moveBlocks } from './move-blocks';
import { enterBlock } from './navigation';
import { acceptPaletteDrops } from './palette-drop';
import { usePointer, type Drag } from './pointer';
import { registerSelectionCommands } from './selection-commands';
import { registerViewCommands } from './view-commands';
import type { Viewport } from './viewport';

const REST_MS = 550;
const CURSORS = { block: 'move', port: 'crosshair', wire: 'pointer' };

/** Ties the pointer and the keyboard to what they do on the canvas. */
export function useInteraction(graph: Graph, viewport: Viewport): Feedback {
  const drawing = useDrawing();
  const compiled = useModel();
  const commands = useCommands();
  const feedback = createFeedback();

  registerViewCommands(viewport);
  registerSelectionCommands(viewport);
  registerGestureCommands(graph, feedback);
  acceptPaletteDrops(graph, feedback);
  const { hovered } = usePointer(graph, {
    drag,
    open,
    menu: (element, point, event) => usePopupMenu().open(event, contextMenu(element, point)),
  });

  function drag(element: Element, from: Point): Drag | undefined {
    if (element.kind === 'block') return moveBlocks(element, from);
    if (compiled.isStale) return void useNotices().show('Mend the syntax error in the text first.');
    return element.kind === 'port'
      ? drawWire(graph, feedback, element.port)
      : redrawWire(graph, feedback, element.wire, from);
  }

  function open(element: Element | undefined, point: Point): void {
    if (element?.kind === 'block') enterBlock(element.block);
    else if (element)
      void commands.run(element.kind === 'port' ? 'diagram.rename' : 'diagram.showInText');
    else if (!compiled.isStale) addInstanceAt(point);
  }

  watch(hovered, (element, _, onCleanup) => {
    graph.mark('hovered', element && element.kind !== 'block' ? [element.id] : []);
    graph.cy.container()!.style.cursor = element ? CURSORS[element.kind] : '';
    if (!element) return;
    const timer = setTimeout(
      () => (feedback.hint = describe(drawing.diagram!, element, drawing.reading)),
      REST_MS,
    );
    onCleanup(() => {
      clearTimeout(timer);
      feedback.hint = undefined;
    });
  });

  return feedback;
}
