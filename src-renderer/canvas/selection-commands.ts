import { watch } from 'vue';
import type { Diagram } from '@core/diagram/diagram';
import { GRID, type Point, type Rect } from '@core/diagram/geometry';
import { elementOf, type Element } from '@core/diagram/hit';
import type { Scene } from '@core/diagram/scene';
import { inMenu, useCommands, type Command } from '../stores/commands';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useWorkspace } from '../stores/workspace';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import { nudge } from './move-blocks';
import type { Viewport } from './viewport';

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
const LONG_NUDGE = 5;
const AFTER_EDIT_MS = 1000;

/** Selecting and moving by keyboard, and following a selection that another pane made. */
export function registerSelectionCommands(viewport: Viewport): void {
  const drawing = useDrawing();
  const chosen = useChosen();
  const selection = useSelection();
  const all = (ids: Iterable<string>): Element[] =>
    [...ids].map((id) => elementOf(drawing.diagram!, id)!);

  async function showInText(): Promise<void> {
    useModel().refresh();
    if (selection.locations[0]) await selection.reveal(selection.locations[0]);
  }

  /** Past either end there is none, so Tab goes on to the next pane. */
  function neighbour(by: 1 | -1): string | undefined {
    const order = drawing.diagram ? walkingOrder(drawing.diagram) : [];
    const at =
      by > 0
        ? order.findLastIndex((id) => chosen.ids.has(id))
        : order.findIndex((id) => chosen.ids.has(id));
    return order[at + by];
  }

  function showChosen(): void {
    viewport.reveal(chosen.elements.slice(0, 1).flatMap((one) => placesOf(drawing.scene!, one)));
  }

  const walk = (by: 1 | -1): Command => ({
    id: `diagram.select${by > 0 ? 'Next' : 'Previous'}`,
    title: `Select ${by > 0 ? 'Next' : 'Previous'} in the Diagram`,
    shortcut: by > 0 ? 'Tab' : 'Shift+Tab',
    pane: 'canvas',
    isEnabled: () => neighbour(by) !== undefined,
    run() {
      chosen.choose(all([neighbour(by)!]));
      showChosen();
    },
  });
  const nudges = Object.entries(ARROWS).flatMap(([name, [x, y]]) =>
    [1, LONG_NUDGE].map((steps): Command => ({
      id: `diagram.nudge${name}${steps}`,
      title: `Move ${name}`,
      shortcut: `${steps > 1 ? 'Shift+' : ''}Arrow${name}`,
      pane: 'canvas',
      isHidden: true,
      isEnabled: () => chosen.blocks.length > 0,
      run: () => nudge({ x: x * steps * GRID, y: y * steps * GRID }),
    })),
  );

  useCommands().register([
    walk(1),
    walk(-1),
    ...nudges,
    {
      id: 'diagram.deselect',
      title: 'Select Nothing',
      shortcut: 'Escape',
      pane: 'canvas',
      isEnabled: () => selection.items.length > 0,
      run: () => chosen.choose([]),
    },
    {
      id: 'diagram.showSelection',
      title: 'Scroll to the Selection',
      isEnabled: () => chosen.elements.length > 0,
      run: showChosen,
    },
    ...inMenu('Diagram', 40, [
      {
        id: 'diagram.selectAll',
        title: 'Select All Blocks',
        shortcut: 'Mod+A',
        pane: 'canvas',
        isEnabled: () => !!drawing.diagram?.blocks.size,
        run: () => chosen.choose(all(drawing.diagram!.blocks.keys())),
      },
      {
        id: 'diagram.showInText',
        title: 'Show in Text',
        pane: 'canvas',
        isEnabled: () => selection.locations.length > 0,
        run: showInText,
      },
    ]),
  ]);

  // An edit selects what it made, and must leave the view where it is.
  let editedAt = -Infinity;
  useWorkspace().onTextChange(() => (editedAt = performance.now()));
  watch(
    () => selection.items,
    () => {
      const isEditing = performance.now() - editedAt < AFTER_EDIT_MS;
      if (selection.source !== 'canvas' && !isEditing) showChosen();
    },
    { flush: 'post' },
  );
}

export function placesOf(
  { blocks, ports, routes }: Scene,
  { kind, id }: Element,
): readonly (Point | Rect)[] {
  return kind === 'wire' ? routes.get(id)! : [(kind === 'block' ? blocks : ports).get(id)!];
}

function walkingOrder({ blocks, ports, wires }: Diagram): string[] {
  const own = [...ports.values()].filter(({ block }) => block === undefined).map(({ id }) => id);
  return [...blocks.keys(), ...own, ...wires.keys()];
}
