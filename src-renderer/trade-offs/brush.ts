import { type ShallowRef, shallowRef } from 'vue';

const LEAST_DRAG = 4;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Gestures {
  hover(at: Spot | undefined): void;
  click(at: Spot, event: MouseEvent): void;
  drag(from: Spot, to: Spot): void;
}

/** Tells a chart's clicks from its drags. Bind `listeners` to the chart. */
export function useBrush({ hover, click, drag }: Gestures): {
  isDragging: ShallowRef<boolean>;
  listeners: Record<string, (event: PointerEvent) => void>;
} {
  const isDragging = shallowRef(false);
  let start: Spot | undefined;

  function spotOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function pointerdown(event: PointerEvent): void {
    if (event.button !== 0) return;
    start = spotOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function pointermove(event: PointerEvent): void {
    const at = spotOf(event);
    isDragging.value ||= !!start && Math.hypot(at.x - start.x, at.y - start.y) > LEAST_DRAG;
    hover(isDragging.value ? undefined : at);
    if (isDragging.value) drag(start!, at);
  }

  function pointerup(event: PointerEvent): void {
    if (start && !isDragging.value) click(start, event);
    pointercancel();
  }

  function pointercancel(): void {
    start = undefined;
    isDragging.value = false;
  }

  const pointerleave = (): void => hover(undefined);
  return {
    isDragging,
    listeners: { pointerdown, pointermove, pointerup, pointercancel, pointerleave },
  };
}

/** The point at the least distance, if that is within reach of a pointer. */
export function nearest(
  points: readonly { readonly id: number }[],
  distanceOf: (id: number) => number,
  reach: number,
): number | undefined {
  let best: number | undefined;
  for (const { id } of points) {
    const distance = distanceOf(id);
    if (distance < reach) [best, reach] = [id, distance];
  }
  return best;
}
