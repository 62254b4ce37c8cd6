import { useEventListener } from '@vueuse/core';
import type { EventObject } from 'cytoscape';
import { shallowRef, watch, type ShallowRef } from 'vue';
import { boundsOf, holds, inflate, type Point } from '@core/diagram/geometry';
import { blockAt, elementOf, portNear, type Element } from '@core/diagram/hit';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import type { Graph } from './graph';

/** In pixels of the screen. */
const PORT_REACH = 11;
const DRAG_THRESHOLD = 4;
const EDGE_BAND = 16;
const EDGE_SPEED = 10;

/** What the pointer does between pressing on something and letting go. */
export interface Drag {
  move(point: Point, event: MouseEvent): void;
  drop(point: Point, event: MouseEvent): void;
  /** Also after `drop`. */
  end(): void;
}

export interface PointerActions {
  drag(element: Element, from: Point): Drag | undefined;
  open(element: Element | undefined, point: Point): void;
  menu(element: Element | undefined, point: Point, event: MouseEvent): void;
}

/** Selecting, hovering and dragging. Cytoscape itself pans, zooms and draws the selection box. */
export function usePointer(
  graph: Graph,
  actions: PointerActions,
): { hovered: ShallowRef<Element | undefined> } {
  const { cy } = graph;
  const drawing = useDrawing();
  const chosen = useChosen();
  const hovered = shallowRef<Element>();
  let press: { element: Element; from: Point; drag?: Drag; last?: MouseEvent } | undefined;
  let boxed: Element[] = [];

  /** A port is easier to hit than it is large. */
  function elementAt({ target, position }: EventObject): Element | undefined {
    const { scene } = drawing;
    if (!scene) return undefined;
    const reach = Math.min(PORT_REACH / cy.zoom(), 18);
    const near = portNear(scene, position, reach) ?? blockAt(scene, position);
    if (!near && isOnChosenWire(position)) return chosen.single;
    return elementOf(scene.diagram, near?.id ?? (target === cy ? '' : target.data('key')));
  }

  /** Where wires share their way, the selected one is meant. */
  function isOnChosenWire(point: Point): boolean {
    const route = drawing.scene!.routes.get(chosen.single?.id ?? '') ?? [];
    return route.slice(1).some((end, at) => holds(inflate(boundsOf([route[at]!, end]), 6), point));
  }

  function hover(element: Element | undefined): void {
    if (element?.id !== hovered.value?.id) hovered.value = element;
  }

  function release(): void {
    press?.drag?.end();
    press = undefined;
    cy.userPanningEnabled(true).boxSelectionEnabled(true);
  }

  /** A drag that rests at the edge of the pane scrolls the diagram. */
  function scrollAtEdge(): void {
    if (!press?.drag || !press.last) return;
    const { left, right, top, bottom } = cy.container()!.getBoundingClientRect();
    const { clientX: x, clientY: y } = press.last;
    const push = (at: number, low: number, high: number): number =>
      EDGE_SPEED * (+(at < low + EDGE_BAND) - +(at > high - EDGE_BAND));
    const by = { x: push(x, left, right), y: push(y, top, bottom) };
    if (by.x !== 0 || by.y !== 0) {
      cy.panBy(by).emit('dragpan');
      press.drag.move(graph.pointAt(press.last), press.last);
    }
    requestAnimationFrame(scrollAtEdge);
  }

  cy.on('tapstart', (event) => {
    cy.container()!.closest<HTMLElement>('[data-focus]')!.focus({ preventScroll: true });
    hover(undefined);
    const element = elementAt(event);
    if (!element || event.originalEvent.button) return;
    press = { element, from: event.position };
    cy.userPanningEnabled(false).boxSelectionEnabled(false);
  });
  cy.on('tapdrag', (event) => {
    const { position, originalEvent } = event;
    if (!press) return hover(originalEvent.buttons ? undefined : elementAt(event));
    const distance = Math.hypot(position.x - press.from.x, position.y - press.from.y);
    if (!press.last && distance * cy.zoom() < DRAG_THRESHOLD) return;
    if (!press.last) {
      press.drag = actions.drag(press.element, press.from);
      requestAnimationFrame(scrollAtEdge);
    }
    press.last = originalEvent;
    press.drag?.move(position, originalEvent);
  });
  cy.on('tapend', ({ position, originalEvent }) => {
    try {
      // A wire that is let go over another pane is given up; a block stays where it is shown.
      const isOutside = !holds(drawing.view!, position) && press?.element.kind !== 'block';
      if (!isOutside) press?.drag?.drop(position, originalEvent);
    } finally {
      release();
    }
  });

  cy.on('tap', (event) => {
    const { shiftKey, ctrlKey, metaKey, detail: clicks } = event.originalEvent;
    const element = elementAt(event);
    if (!(shiftKey || ctrlKey || metaKey)) chosen.choose(element ? [element] : []);
    else if (element) chosen.toggle(element);
    // Cytoscape's own double tap is any two quick taps, however far apart.
    if (clicks === 2) actions.open(element, event.position);
  });
  cy.on('cxttap', (event) => {
    const element = elementAt(event);
    hover(undefined);
    if (!element || !chosen.ids.has(element.id)) chosen.choose(element ? [element] : []);
    actions.menu(element, event.position, event.originalEvent);
  });

  cy.on('box', ({ target }) => {
    if (boxed.length === 0) queueMicrotask(chooseBoxed);
    boxed.push(elementOf(drawing.diagram!, target.data('key'))!);
  });
  /** Not the blocks' ports, which belong to other components, nor wires that only pass through. */
  function chooseBoxed(): void {
    const members = boxed.filter(
      (one) => one.kind === 'block' || (one.kind === 'port' && !one.port.block),
    );
    chosen.choose(members.length > 0 ? members : boxed.filter(({ kind }) => kind === 'wire'), {
      adds: true,
    });
    boxed = [];
  }

  cy.on('viewport', () => hover(undefined));
  useEventListener(cy.container(), 'mouseleave', () => hover(undefined));
  watch(
    () => drawing.diagram,
    () => {
      hover(undefined);
      abandon();
    },
  );
  useEventListener('blur', abandon);
  useEventListener(
    'keydown',
    (event) => {
      hover(undefined);
      if (event.key !== 'Escape' || !press?.drag) return;
      event.preventDefault();
      abandon();
    },
    { capture: true },
  );

  /** The button is still down, and does nothing more until it is let go. */
  function abandon(): void {
    press?.drag?.end();
    if (press) press.drag = undefined;
  }

  return { hovered };
}
