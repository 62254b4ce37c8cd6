import { spotAround } from '@core/diagram/drop-spot';
import type { Point } from '@core/diagram/geometry';
import type { Element } from '@core/diagram/hit';
import { createDeclaration, offerInstances } from '../editing/create';
import { openSite } from '../editing/open-site';
import { useCommands, type CommandEntry } from '../stores/commands';
import { useNotices } from '../stores/notices';
import type { MenuGroups } from '../stores/popup-menu';
import { useDrawing } from './drawing';

const MENUS = {
  block: [
    ['diagram.enter', 'diagram.expand', 'diagram.showInText', 'pins.selected'],
    ['diagram.link', 'diagram.addPort', 'add.property'],
    ['diagram.rename', 'edit.group', 'edit.duplicate'],
    ['edit.cut', 'edit.copy', 'edit.delete'],
  ],
  port: [
    ['diagram.link', 'diagram.showInText'],
    ['diagram.rename', 'edit.delete'],
  ],
  wire: [['diagram.relink', 'diagram.showInText'], ['edit.delete']],
  canvas: [
    ['diagram.addInstance', 'diagram.link', 'diagram.addPort', 'add.property', 'add.constraint'],
    ['edit.paste', 'diagram.selectAll'],
    ['diagram.leave', 'diagram.tidy', 'diagram.fit'],
  ],
};

/** What can be done with the element or, with none, at this point of the canvas. */
export function contextMenu(element: Element | undefined, point?: Point): MenuGroups {
  const commands = useCommands();
  if (!openSite()) return [commands.entries('add.system', 'add.component')];
  const atPoint = (entry: CommandEntry): CommandEntry =>
    point && entry.id === 'diagram.addInstance'
      ? { ...entry, run: () => addInstanceAt(point) }
      : entry;
  return MENUS[element?.kind ?? 'canvas']
    .map((ids) =>
      commands
        .entries(...ids)
        .filter(({ isEnabled }) => isEnabled)
        .map(atPoint),
    )
    .filter((group) => group.length > 0);
}

export function addInstanceAt(point: Point): void {
  const site = openSite();
  const position = spotAround(useDrawing().scene, point);
  const added = site
    ? offerInstances(site, position)
    : createDeclaration('component', { position });
  added.catch(useNotices().fail);
}
