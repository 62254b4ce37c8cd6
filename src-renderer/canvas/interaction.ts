import { ref, watch, type Ref } from 'vue';
import type { Element } from '@core/diagram/hit';
import type { Graph } from './graph';
import { moveBlocks } from './move-blocks';
import { enterBlock } from './navigation';
import { usePointer } from './pointer';
import { registerSelectionCommands } from './selection-commands';
import { registerViewCommands } from './view-commands';
import type { Viewport } from './viewport';

const REST_MS = 550;

export function useInteraction(
  graph: Graph,
  viewport: Viewport,
): { hovered: Ref<Element | undefined>; rested: Ref<boolean> } {
  registerViewCommands(viewport);
  registerSelectionCommands(viewport);
  const { hovered } = usePointer(graph, {
    drag: (element, from) => (element.kind === 'block' ? moveBlocks(element, from) : undefined),
    open: (element) => element?.kind === 'block' && enterBlock(element.block),
    menu: () => {},
  });
  const rested = ref(false);
  watch(hovered, (element, _, onCleanup) => {
    graph.mark('hovered', element ? [element.id] : []);
    rested.value = false;
    const timer = setTimeout(() => (rested.value = true), REST_MS);
    onCleanup(() => clearTimeout(timer));
  });
  return { hovered, rested };
}
