import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue';
import { centreOf, type Point, type Rect, type Size } from '@core/diagram/geometry';
import { ZOOM } from '../canvas/graph';
import type { Camera } from '../canvas/viewport';

const BORDER = 10;
const DRAG_THRESHOLD = 4;

export interface MovableCamera {
  readonly camera: ComputedRef<Camera>;
  /** What a fitted picture may fill. */
  readonly room: ComputedRef<Size>;
  /** Without a rectangle, it fits the whole picture, and goes on doing so. */
  fit(rect?: Rect): void;
  zoomBy(factor: number): void;
  panBy(by: Point): void;
}

/** Pan and zoom over a picture, by the pointer and the wheel. */
export function useCamera(surface: Ref<HTMLElement | null>, whole: () => Rect): MovableCamera {
  const { width, height } = useElementSize(surface);
  const taken = shallowRef<Camera>();
  const room = computed(() => ({
    width: Math.max(1, width.value - 2 * BORDER),
    height: Math.max(1, height.value - 2 * BORDER),
  }));
  const camera = computed(() => taken.value ?? fitted(whole()));
  let press: { at: Point; isDrag: boolean } | undefined;

  function fitted(rect: Rect): Camera {
    const fits = Math.min(1, room.value.width / rect.width, room.value.height / rect.height);
    const zoom = Math.max(ZOOM.min, fits);
    const { x, y } = centreOf(rect);
    return { zoom, pan: { x: width.value / 2 - x * zoom, y: height.value / 2 - y * zoom } };
  }

  function zoomBy(factor: number, { x, y } = { x: width.value / 2, y: height.value / 2 }): void {
    const { pan, zoom: old } = camera.value;
    const zoom = Math.max(ZOOM.min, Math.min(ZOOM.max, old * factor));
    const growth = zoom / old;
    taken.value = { zoom, pan: { x: x - (x - pan.x) * growth, y: y - (y - pan.y) * growth } };
  }

  function panBy({ x, y }: Point): void {
    const { pan, zoom } = camera.value;
    taken.value = { zoom, pan: { x: pan.x + x, y: pan.y + y } };
  }

  useEventListener(surface, 'wheel', (event) => {
    event.preventDefault();
    const { left, top } = surface.value!.getBoundingClientRect();
    zoomBy(2 ** (-event.deltaY / 400), { x: event.x - left, y: event.y - top });
  });
  useEventListener(surface, 'pointerdown', ({ x, y }) => (press = { at: { x, y }, isDrag: false }));
  useEventListener(surface, 'pointermove', ({ x, y, buttons, pointerId }) => {
    if (!press || buttons === 0) return void (press = undefined);
    const by = { x: x - press.at.x, y: y - press.at.y };
    if (!press.isDrag && Math.hypot(by.x, by.y) < DRAG_THRESHOLD) return;
    surface.value!.setPointerCapture(pointerId);
    press = { at: { x, y }, isDrag: true };
    panBy(by);
  });

  return { camera, room, zoomBy, panBy, fit: (rect) => (taken.value = rect && fitted(rect)) };
}
