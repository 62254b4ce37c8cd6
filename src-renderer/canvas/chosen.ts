import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { Block } from '@core/diagram/diagram';
import { elementOf, itemsOf, type Element } from '@core/diagram/hit';
import { useSelection } from '../stores/selection';
import { isSame } from '../workspace/selected';
import { useDrawing } from './drawing';

/** The shared selection, as far as the diagram shows it. */
export const useChosen = defineStore('chosen', () => {
  const drawing = useDrawing();
  const selection = useSelection();

  const elements = computed((): Element[] => {
    const { diagram } = drawing;
    if (!diagram || selection.items.length === 0) return [];
    const members = [...diagram.blocks.values(), ...diagram.ports.values()];
    const names = new Set(selection.items.map((item) => item.kind === 'member' && item.name));
    const wires = names.has(false) ? [...diagram.wires.values()] : [];
    return [
      ...members.filter(({ item }) => names.has(item.name) && selection.has(item)),
      ...wires.filter(({ links }) => links.some(({ item }) => selection.has(item))),
    ].map(({ id }) => elementOf(diagram, id)!);
  });
  const ids = computed(() => new Set(elements.value.map(({ id }) => id)));
  const blocks = computed((): Block[] =>
    elements.value.flatMap((element) => (element.kind === 'block' ? [element.block] : [])),
  );
  const single = computed(() => (elements.value.length === 1 ? elements.value[0] : undefined));

  function choose(chosen: readonly Element[], { adds = false } = {}): void {
    const items = chosen.flatMap((element) => itemsOf(drawing.diagram!, element));
    const kept = adds
      ? selection.items.filter((old) => !items.some((one) => isSame(old, one)))
      : [];
    selection.select([...kept, ...items], 'canvas');
  }

  function toggle(element: Element): void {
    if (!ids.value.has(element.id)) return choose([element], { adds: true });
    choose(elements.value.filter(({ id }) => id !== element.id));
  }

  return { elements, ids, blocks, single, choose, toggle };
});
