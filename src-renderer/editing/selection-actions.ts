import { declarationsOf } from '@core/edits/block';
import type { Item, MemberItem, Site } from '@core/edits/item';
import { declarationNames } from '@core/edits/names';
import { useDialogs } from '../stores/dialogs';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { applyGesture, currentCompilation, refusalOf } from './apply-gesture';
import { askName } from './ask';
import { copyOf, paste } from './clipboard';
import { addConfiguration } from './create';
import { openSite } from './open-site';

export type NamedItem = Exclude<Item, { kind: 'statement' }>;

export function deleteSelection(): void {
  applyGesture({ kind: 'delete', items: useSelection().items });
}

export async function askRename(item: NamedItem): Promise<void> {
  const name = await useDialogs().prompt({
    title: `Rename ${item.name}`,
    label: 'Name',
    value: item.name,
    confirm: 'Rename',
    validate: (typed) => refusalOf({ kind: 'rename', item, name: typed }),
  });
  if (name !== undefined) applyGesture({ kind: 'rename', item, name });
}

export async function duplicateSelection(): Promise<void> {
  const { single } = useSelection();
  if (single?.kind === 'configuration')
    return void (await addConfiguration(single.component, single.name));
  if (single?.kind !== 'declaration') return paste(copyOf(selectedMembers()));
  const compilation = currentCompilation();
  const name = await askName(
    `Duplicate ${single.name}`,
    single.name,
    declarationNames(compilation),
  );
  if (name !== undefined) applyGesture({ kind: 'duplicate', original: single.name, name });
}

export async function groupSelection(): Promise<void> {
  const instances = selectedInstances().map(({ name }) => name);
  const check = declarationNames(currentCompilation());
  const name = await askName('Group into a new component', 'Group', check);
  if (name !== undefined) applyGesture({ kind: 'group', ...openSite()!, instances, name });
}

/** The selected members of the open diagram's own component. */
export function selectedMembers(): MemberItem[] {
  const owner = openSite()?.component;
  return useSelection()
    .items.filter((item) => item.kind === 'member')
    .filter(({ component }) => component === owner);
}

export function selectedInstances(): MemberItem[] {
  const { model } = useModel();
  return selectedMembers().filter(
    ({ component, name }) =>
      model?.components.get(component)?.members.get(name)?.kind === 'subcomponent',
  );
}

/** What a new port or property goes on: the selected block or declaration, or else the frame. */
export function targetSite({ mayBePortType = false } = {}): Site {
  const { single } = useSelection();
  const compilation = currentCompilation();
  const { components, portTypes } = compilation.model;
  const site = openSite();
  let name = single?.kind === 'declaration' ? single.name : '';
  if (single?.kind === 'member') {
    const syntax = declarationsOf(compilation, single, single.name)[0]?.syntax;
    name = syntax?.kind === 'instance' ? syntax.type.text : single.component;
  }
  const canHold = components.has(name) || (mayBePortType && portTypes.has(name));
  return canHold && name !== site?.component ? { component: name } : site!;
}
