import { nextTick } from 'vue';
import { chooseName, type NameCheck } from '@core/edits/names';
import { nameFault } from '@core/service/rename';
import { useDialogs, type Picking } from '../stores/dialogs';
import { usePopupMenu, type MenuEntry, type MenuGroups } from '../stores/popup-menu';

const LONGEST_POPUP = 12;

/** Where a question about a drop or a click appears. Without one, it is asked in a dialog. */
export type Anchor = { readonly clientX: number; readonly clientY: number } | Element;

/** Runs the entry that the user picks: from a menu at the pointer, or from a list to search. */
export async function offer(title: string, groups: MenuGroups, at?: Anchor): Promise<void> {
  const entries = groups.flat();
  if (at && entries.length <= LONGEST_POPUP) return usePopupMenu().open(at, groups);
  await pick({ title, entries });
}

/** As `offer`, always from a list to search. */
export async function pick(request: Omit<Picking, 'choose'>): Promise<void> {
  let chosen: MenuEntry | undefined;
  await useDialogs().show({ kind: 'pick', ...request, choose: (entry) => (chosen = entry) });
  await nextTick();
  await chosen?.run();
}

/** Resolves to nothing on Cancel. */
export function askName(
  title: string,
  suggestion: string,
  check: NameCheck,
): Promise<string | undefined> {
  return useDialogs().prompt({
    title,
    label: 'Name',
    value: chooseName(undefined, [suggestion], check),
    confirm: 'Create',
    validate: (name) => nameFault(name) ?? check(name),
  });
}
