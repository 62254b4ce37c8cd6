import { Menu as NativeMenu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Menu, MenuItem } from '@core/contract/calls';

const IS_MAC = process.platform === 'darwin';

/** What only the system can do. Its undo role is left out, since that bypasses our history. */
const ROLES: Readonly<Record<string, Item[]>> = {
  File: IS_MAC ? [] : [{ role: 'quit' }],
  Edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [{ role: 'togglefullscreen' }],
};

/** The renderer's command list as the application's menu. */
export function nativeMenu(menus: readonly Menu[], choose: (id: string) => void): NativeMenu {
  const own = menus.map(({ title, groups }): Item => {
    const sections = groups.map((group) => group.map((item) => nativeItem(item, choose)));
    sections.splice(title === 'Edit' ? 1 : sections.length, 0, ROLES[title] ?? []);
    const submenu = sections
      .filter((section) => section.length > 0)
      .flatMap((section): Item[] => [{ type: 'separator' }, ...section]);
    return { label: IS_MAC ? title : `&${title}`, submenu: submenu.slice(1) };
  });
  return NativeMenu.buildFromTemplate(
    IS_MAC ? [{ role: 'appMenu' }, ...own, { role: 'windowMenu' }] : own,
  );
}

function nativeItem(item: MenuItem, choose: (id: string) => void): Item {
  const { id, title, shortcut, isEnabled, isChecked } = item;
  // The page handles the keys. macOS registers them regardless, and must not take plain ones.
  const isShown = !IS_MAC || shortcut?.startsWith('Mod+');
  return {
    id,
    label: title.replaceAll('&', '&&'),
    enabled: isEnabled,
    ...(isChecked !== undefined && { type: 'checkbox', checked: isChecked }),
    accelerator: isShown ? shortcut?.replace('Mod', 'CmdOrCtrl').replace('Arrow', '') : undefined,
    registerAccelerator: false,
    click: () => choose(id),
  };
}
