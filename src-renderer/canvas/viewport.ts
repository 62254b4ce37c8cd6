import { useResizeObserver } from '@vueuse/core';
import { shallowRef, watch, watchEffect, type ShallowRef } from 'vue';
import { boundsOf, centreOf, inflate, type Point, type Rect } from '@core/diagram/geometry';
import { extentOf } from '@core/diagram/extent';
import { useConnectors } from '../behavior/connectors';
import { useModel } from '../stores/model';
import { useDrawing } from './drawing';
import { ZOOM, type Graph } from './graph';

const ZOOM_STEPS = [ZOOM.min, 0.1, 0.2, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, ZOOM.max];
/** Pixels kept clear around a fitted diagram; the controls float along the bottom. */
const BORDER = { side: 8, top: 8, bottom: 40 };

export interface Camera {
  readonly pan: Point;
  readonly zoom: number;
}

export interface Viewport {
  readonly camera: ShallowRef<Camera>;
  fit(): void;
  /** Fits a diagram that has outgrown the view, unless the user has panned or zoomed. */
  keepFitted(): void;
  zoomTo(zoom: number): void;
  zoomStep(direction: 1 | -1): void;
  /** Pans no further than it takes to bring these into view. */
  reveal(things: readonly (Point | Rect)[]): void;
}

/** Pan and zoom. A level opens fitted, and later as it was left; an edit never moves it. */
export function useViewport({ cy }: Graph): Viewport {
  const drawing = useDrawing();
  const compiled = useModel();
  const connectors = useConnectors();
  const camera = shallowRef<Camera>({ pan: { x: 0, y: 0 }, zoom: 1 });
  const remembered = new Map<string, Camera>();
  /** Until the user takes over, the diagram stays fitted when the pane or the tab changes. */
  let isFitted = true;
  let wasEmpty = false;

  cy.on('viewport resize', () => {
    camera.value = { pan: { ...cy.pan() }, zoom: cy.zoom() };
    const { x1, y1, w, h } = cy.extent();
    drawing.view = { x: x1, y: y1, width: w, height: h };
  });
  cy.on('dragpan scrollzoom pinchzoom', () => (isFitted = false));
  useResizeObserver(cy.container(), () => {
    cy.resize();
    if (isFitted) fit();
  });

  watchEffect(() => (wasEmpty ||= compiled.model?.components.size === 0));
  watch(
    () => drawing.diagram,
    (diagram, before) => {
      if (!diagram) return;
      // The first block of an empty model stays where it was dropped.
      if (!before && wasEmpty && isAllInView()) return;
      const [name, left] = [diagram.component.name, before?.component.name];
      const isRenamed = left !== undefined && !compiled.model!.components.has(left);
      if (name === left || (isRenamed && diagram.blocks.size === before!.blocks.size)) {
        if (diagram.configuration !== before!.configuration) keepFitted();
        return;
      }
      if (left !== undefined && isFitted) remembered.delete(left);
      else if (left !== undefined) remembered.set(left, camera.value);
      const known = remembered.get(name);
      if (known) take(known);
      else fit();
    },
    { flush: 'post', immediate: true },
  );

  function take({ pan, zoom }: Camera): void {
    cy.viewport({ pan: { x: Math.round(pan.x), y: Math.round(pan.y) }, zoom });
    isFitted = false;
  }

  function extent(): Rect {
    return boundsOf([extentOf(drawing.scene!), ...connectors.extent]);
  }

  function isAllInView(): boolean {
    const [all, view] = [extent(), drawing.view];
    const both = view && boundsOf([all, view]);
    return !!both && both.width <= view.width + 1 && both.height <= view.height + 1;
  }

  function keepFitted(): void {
    if (isFitted && !isAllInView()) fit();
  }

  function fit(): void {
    const width = cy.width() - 2 * BORDER.side;
    const height = cy.height() - BORDER.top - BORDER.bottom;
    if (drawing.scene && width > 0 && height > 0) {
      const all = extent();
      const zoom = Math.max(ZOOM.min, Math.min(1, width / all.width, height / all.height));
      const { x, y } = centreOf(all);
      const pan = { x: cy.width() / 2 - x * zoom, y: BORDER.top + height / 2 - y * zoom };
      take({ pan, zoom });
    }
    isFitted = true;
  }

  function zoomTo(zoom: number): void {
    const { x, y } = centreOf(drawing.view!);
    take({ zoom, pan: { x: cy.width() / 2 - x * zoom, y: cy.height() / 2 - y * zoom } });
  }

  function zoomStep(direction: 1 | -1): void {
    const steps = direction > 0 ? ZOOM_STEPS : ZOOM_STEPS.toReversed();
    zoomTo(steps.find((step) => (step / cy.zoom() - 1) * direction > 0.03) ?? steps.at(-1)!);
  }

  function reveal(things: readonly (Point | Rect)[]): void {
    const { view } = drawing;
    if (!view || things.length === 0) return;
    const wanted = inflate(boundsOf(things), 30);
    const lacking = (axis: 'x' | 'y', length: 'width' | 'height'): number => {
      const beyond = wanted[axis] + wanted[length] - view[axis] - view[length];
      return Math.min(wanted[axis] - view[axis], Math.max(0, beyond));
    };
    const [dx, dy] = [lacking('x', 'width'), lacking('y', 'height')];
    const { pan, zoom } = camera.value;
    if (dx !== 0 || dy !== 0) take({ zoom, pan: { x: pan.x - dx * zoom, y: pan.y - dy * zoom } });
  }

  return { camera, fit, keepFitted, zoomTo, zoomStep, reveal };
}
