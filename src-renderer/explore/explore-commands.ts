import { offer } from '../editing/ask';
import type { InstanceRow } from '../panels/instance-rows';
import { useCheck } from '../stores/check';
import { type Command, inMenu } from '../stores/commands';
import { useInstances } from '../stores/instances';
import type { MenuEntry } from '../stores/popup-menu';
import { useView } from '../stores/view';
import { useExploration } from './exploration';
import { configurationEntries, valueEntries } from './pin-actions';
import { usePins } from './pins';
import { writePins } from './write-pins';

export function exploreCommands(): Command[] {
  const check = useCheck();
  const pins = usePins();
  const instances = useInstances();
  const view = useView();
  const hasPins = (): boolean => pins.active.length > 0;
  const hasRows = (): boolean => instances.rows.length > 0;

  function pick(title: string, entriesOf: (row: InstanceRow) => MenuEntry[]): Promise<void> {
    return offer(title, [instances.rows.filter(({ more }) => !more).flatMap(entriesOf)]);
  }

  function selectedEntries(): MenuEntry[] {
    const row = instances.rows.find(instances.isSelected);
    return row ? [...configurationEntries(row), ...valueEntries(row)] : [];
  }

  return [
    ...inMenu('Model', 1, [
      {
        id: 'solution.next',
        title: 'Next Solution',
        shortcut: 'F7',
        isEnabled: () => !!check.solutionId && check.place.position + 1 !== check.place.count,
        run: check.next,
      },
      {
        id: 'solution.previous',
        title: 'Previous Solution',
        shortcut: 'Shift+F7',
        isEnabled: () => !!check.solutionId && check.place.position > 0,
        run: check.previous,
      },
    ]),
    ...inMenu('Model', 2, [
      {
        id: 'pins.configuration',
        title: 'Pin a Configuration…',
        isEnabled: hasRows,
        run: () =>
          pick('Pin a configuration', (row) =>
            configurationEntries(row, `${row.path || row.step}: `),
          ),
      },
      {
        id: 'pins.selected',
        title: 'Pin the Selection…',
        isEnabled: () => selectedEntries().length > 0,
        run: () => offer('Pin', [selectedEntries()]),
      },
      {
        id: 'pins.value',
        title: 'Pin a Value…',
        isEnabled: () => !!check.solutionId,
        run: () => pick('Pin a value', (row) => valueEntries(row, row.path && `${row.path}.`)),
      },
      { id: 'pins.write', title: 'Write Pins into the Text', isEnabled: hasPins, run: writePins },
      { id: 'pins.clear', title: 'Clear Pins', isEnabled: hasPins, run: pins.clear },
    ]),
    {
      id: 'panel.ranges',
      title: 'Show Ranges',
      menu: 'Model',
      group: 90,
      run(): Promise<void> {
        useExploration().showsRanges = true;
        view.showPanel('configurations');
        return view.focus('panel');
      },
    },
  ];
}
