import { nextTick, ref } from 'vue';
import { configurationsOf } from '@core/diagram/block-shape';
import { MAX_EXPANDED } from '@core/diagram/build-diagram';
import type { Block } from '@core/diagram/diagram';
import { makeRoom } from '@core/diagram/crowding';
import { inMenu, useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { useSelection } from '../stores/selection';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import { enterBlock } from './navigation';
import { tidyUp } from './tidy-up';
import type { Viewport } from './viewport';
import { readStep } from '@core/contract/instance-path';

/** Getting around: levels, tabs, arrays, zoom and arranging. */
export function registerViewCommands(viewport: Viewport): void {
  const drawing = useDrawing();
  const chosen = useChosen();
  const level = useLevel();
  const isTidying = ref(false);
  const isEnabled = (): boolean => drawing.scene !== undefined;
  const tabs = (): (string | undefined)[] => [
    undefined,
    ...(level.component ? configurationsOf(level.component) : []),
  ];
  const array = (): Block | undefined =>
    chosen.blocks.find(
      ({ count = 0, item }) => item.index !== undefined || (count > 0 && count <= MAX_EXPANDED),
    );

  function stepTab(by: number): void {
    level.openTab(tabs().at((tabs().indexOf(level.configuration) + by) % tabs().length));
  }

  function goUp(): void {
    const { member: name } = readStep(level.trail.at(-1)!.step);
    level.leave();
    const site = { component: level.component!.name, configuration: level.configuration };
    useSelection().select([{ kind: 'member', ...site, name }], 'canvas');
  }

  async function toggleArray(): Promise<void> {
    drawing.toggleArray(array()!.item.name);
    await nextTick();
    viewport.keepFitted();
  }

  async function tidy(): Promise<void> {
    isTidying.value = true;
    const isDone = await tidyUp().finally(() => (isTidying.value = false));
    if (isDone) viewport.fit();
  }

  async function spreadOut(): Promise<void> {
    drawing.move('Make Room', makeRoom(drawing.wholeDiagram!, drawing.scene!.blocks));
    await nextTick();
    viewport.keepFitted();
  }

  useCommands().register([
    ...inMenu('Diagram', 50, [
      {
        id: 'diagram.enter',
        title: 'Open the Selected Block',
        shortcut: 'Enter',
        pane: 'canvas',
        isEnabled: () => chosen.single?.kind === 'block',
        run: () => enterBlock(chosen.blocks[0]!),
      },
      {
        id: 'diagram.leave',
        title: 'Up One Level',
        shortcut: 'Alt+ArrowUp',
        pane: 'canvas',
        isEnabled: () => level.trail.length > 1,
        run: goUp,
      },
      {
        id: 'diagram.nextTab',
        title: 'Next Configuration',
        shortcut: ']',
        isEnabled: () => tabs().length > 1,
        run: () => stepTab(1),
      },
      {
        id: 'diagram.previousTab',
        title: 'Previous Configuration',
        shortcut: '[',
        isEnabled: () => tabs().length > 1,
        run: () => stepTab(-1),
      },
      {
        id: 'diagram.expand',
        title: () => (array()?.item.index === undefined ? 'Expand Array' : 'Collapse Array'),
        shortcut: 'E',
        pane: 'canvas',
        isEnabled: () => array() !== undefined,
        run: toggleArray,
      },
    ]),
    ...inMenu('Diagram', 60, [
      {
        id: 'diagram.tidy',
        title: 'Tidy',
        shortcut: 'Shift+T',
        isEnabled: () => !isTidying.value && !!drawing.scene?.blocks.size,
        run: tidy,
      },
      {
        id: 'diagram.makeRoom',
        title: 'Make Room',
        shortcut: 'M',
        isEnabled: () => isEnabled() && drawing.cramped.length > 0,
        run: spreadOut,
      },
      { id: 'diagram.fit', title: 'Fit to View', shortcut: 'F', isEnabled, run: viewport.fit },
      {
        id: 'diagram.zoomIn',
        title: 'Zoom In',
        shortcut: ['Plus', '='],
        isEnabled,
        run: () => viewport.zoomStep(1),
      },
      {
        id: 'diagram.zoomOut',
        title: 'Zoom Out',
        shortcut: '-',
        isEnabled,
        run: () => viewport.zoomStep(-1),
      },
      {
        id: 'diagram.actualSize',
        title: 'Zoom to 100%',
        shortcut: '0',
        isEnabled,
        run: () => viewport.zoomTo(1),
      },
    ]),
  ]);
}
