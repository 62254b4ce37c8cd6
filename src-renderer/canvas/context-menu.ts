import type { Element } from '@core/diagram/hit';
import { openSite } from '../editing/open-site';
import { useCommands } from '../stores/commands';
import type { MenuGroups } from '../stores/popup-menu';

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
export function contextMenu(element: Element | undefined): MenuGroups {
  const commands = useCommands();
  if (!openSite()) return [commands.entries('add.system', 'add.component')];
  return MENUS[element?.kind ?? 'canvas']
    .map((ids) => commands.entries(...ids).filter(({ isEnabled }) => isEnabled))
    .filter((group) => group.length > 0);
}
