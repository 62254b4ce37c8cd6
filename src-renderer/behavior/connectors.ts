import { defineStore } from 'pinia';
import { computed } from 'vue';
import { connectorsOf } from '@core/diagram/connectors';
import { connectorExtent, placeConnectors } from '@core/diagram/place-connectors';
import { useDrawing } from '../canvas/drawing';

/** The open level's interactions, in their places among its blocks. */
export const useConnectors = defineStore('connectors', () => {
  const drawing = useDrawing();
  const connectors = computed(() => (drawing.diagram ? connectorsOf(drawing.diagram) : []));
  const placed = computed(() =>
    drawing.scene ? placeConnectors(drawing.scene, connectors.value) : [],
  );
  const extent = computed(() => placed.value.map(connectorExtent));
  return { placed, extent };
});
