import type { Port, Wire } from '@core/diagram/diagram';
import { boundsOf, centreOf } from '@core/diagram/geometry';
import type { Element } from '@core/diagram/hit';
import { offer } from '../editing/ask';
import { offerLinks } from '../editing/drops';
import { openSite } from '../editing/open-site';
import { useCommands, type Command } from '../stores/commands';
import { useModel } from '../stores/model';
import { usePopupMenu, type MenuEntry } from '../stores/popup-menu';
import { useSelection } from '../stores/selection';
import { useChosen } from './chosen';
import { contextMenu } from './context-menu';
import { faultsFrom } from './draw-wire';
import { useDrawing } from './drawing';
import type { Feedback } from './feedback';
import type { Graph } from './graph';
import { placesOf } from './selection-commands';
import { relink } from './wire-gestures';

/** The gestures of the pointer, by single keys. */
export function registerGestureCommands(graph: Graph, feedback: Feedback): void {
  const commands = useCommands();
  const compiled = useModel();
  const selection = useSelection();
  const drawing = useDrawing();
  const chosen = useChosen();
  /** One member may be drawn several times, as a port is on each instance of its component. */
  const first = (): Element | undefined => (selection.single ? chosen.elements[0] : chosen.single);
  const wire = (): Wire | undefined =>
    chosen.single?.kind === 'wire' ? chosen.single.wire : undefined;

  function link(): Promise<void> {
    const site = openSite()!;
    const ports = chosen.elements.flatMap((one) =>
      one.kind === 'block' ? one.block.ports : one.kind === 'port' ? [one.port] : [],
    );
    if (ports.length < 2) return offerLinks(site, ports[0]?.id);
    return offer('Link which port?', [
      ports.map((port) => entryOf(port, () => offerLinks(site, port.id))),
    ]);
  }

  function offerEnds(wire: Wire): Promise<void> {
    const { ports } = drawing.diagram!;
    const groups = (['provider', 'consumer'] as const).map((end) => {
      const kept = ports.get(end === 'provider' ? wire.consumer : wire.provider)!;
      return [...faultsFrom(kept)]
        .filter(([, fault]) => !fault)
        .map(([id]) => ({
          ...entryOf(ports.get(id)!, () => relink(wire, end, ports.get(id)!)),
          detail: `instead of ${wire[end]}`,
        }));
    });
    return offer('Move an end of the link to', groups);
  }

  function openMenu(): void {
    const element = first();
    const area = element ? boundsOf(placesOf(drawing.scene!, element)) : drawing.view!;
    usePopupMenu().open(graph.windowPointOf(centreOf(area)), contextMenu(element));
  }

  const gestures: Command[] = [
    {
      id: 'diagram.addInstance',
      title: 'Add Instance…',
      shortcut: 'A',
      isHidden: true,
      run: () => commands.run(openSite() ? 'add.instance' : 'add.component'),
    },
    {
      id: 'diagram.addPort',
      title: 'Add Port…',
      shortcut: 'P',
      isHidden: true,
      run: () => commands.run('add.port'),
    },
    {
      id: 'diagram.link',
      title: 'Add Link…',
      shortcut: 'L',
      isHidden: true,
      isEnabled: () => !!openSite(),
      run: link,
    },
    {
      id: 'diagram.relink',
      title: 'Move an End of the Link…',
      shortcut: 'R',
      isEnabled: () => !!wire(),
      run: () => offerEnds(wire()!),
    },
    {
      id: 'diagram.rename',
      title: 'Rename',
      shortcut: 'F2',
      isHidden: true,
      isEnabled: () => (first()?.kind ?? 'wire') !== 'wire',
      run: () => (feedback.renaming = first()!.id),
    },
    {
      id: 'diagram.menu',
      title: 'Context Menu',
      shortcut: ['Shift+F10', 'ContextMenu'],
      isHidden: true,
      run: openMenu,
    },
  ];
  commands.register(
    gestures.map((command) => ({
      ...command,
      pane: 'canvas',
      isEnabled: () => !compiled.isStale && (command.isEnabled?.() ?? true),
    })),
  );
}

function entryOf({ id, member }: Port, run: () => unknown): MenuEntry {
  return { title: id, detail: `${member.direction} ${member.portType}`, run };
}
