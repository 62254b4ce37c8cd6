import { typedProperty } from '@core/edits/add-member';
import type { Gesture } from '@core/edits/gesture';
import type { Site } from '@core/edits/item';
import { inMenu, type Command } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { applyGesture, refusalOf } from './apply-gesture';
import { clipboard, copyOf, paste } from './clipboard';
import { addConfiguration, createDeclaration, offerInstances, offerPorts } from './create';
import { offerLinks } from './drops';
import { openSite } from './open-site';
import {
  askRename,
  deleteSelection,
  duplicateSelection,
  groupSelection,
  selectedInstances,
  selectedMembers,
  targetSite,
  type NamedItem,
} from './selection-actions';

/** A keyboard path for every gesture. None is available while the text has a syntax error. */
export function editCommands(): Command[] {
  const compiled = useModel();
  const all = [...selectionCommands(), ...addCommands(), ...configurationCommands()];
  return all.map((command) => ({
    ...command,
    isEnabled: () => !compiled.isStale && (command.isEnabled?.() ?? true),
  }));
}

function selectionCommands(): Command[] {
  const selection = useSelection();
  const hasMembers = (): boolean => selectedMembers().length > 0;
  const isNamed = (): boolean => !!selection.single && selection.single.kind !== 'statement';
  const copy = (): void => void (clipboard.value = copyOf(selectedMembers()));
  const cut = (): void => {
    copy();
    deleteSelection();
  };

  const inPane: Command[] = [
    { id: 'edit.cut', title: 'Cut', shortcut: 'Mod+X', isEnabled: hasMembers, run: cut },
    { id: 'edit.copy', title: 'Copy', shortcut: 'Mod+C', isEnabled: hasMembers, run: copy },
    {
      id: 'edit.paste',
      title: 'Paste',
      shortcut: 'Mod+V',
      isEnabled: () => !!clipboard.value && !!openSite(),
      run: () => paste(clipboard.value!),
    },
    {
      id: 'edit.duplicate',
      title: 'Duplicate',
      shortcut: 'Mod+D',
      isEnabled: () => hasMembers() || (isNamed() && selection.single!.kind !== 'member'),
      run: duplicateSelection,
    },
    {
      id: 'edit.delete',
      title: 'Delete',
      shortcut: ['Delete', 'Backspace'],
      isEnabled: () => selection.items.length > 0,
      run: deleteSelection,
    },
  ];
  const rename: Command = {
    id: 'edit.rename',
    title: 'Rename…',
    isEnabled: isNamed,
    run: () => askRename(selection.single as NamedItem),
  };
  const group: Command = {
    id: 'edit.group',
    title: 'Group into a Component…',
    shortcut: 'Mod+G',
    pane: 'canvas',
    isEnabled: () => selectedInstances().length > 0,
    run: groupSelection,
  };
  const inList = [...inPane, group, { ...rename, shortcut: 'F2', isHidden: true }];
  return [
    ...inMenu(
      'Diagram',
      4,
      inPane.map((command) => ({ ...command, pane: 'canvas' })),
    ),
    ...inMenu('Diagram', 5, [rename, group]),
    ...(['tree', 'palette'] as const).flatMap((pane) =>
      inList.map((command) => ({ ...command, id: `${pane}.${command.id}`, pane })),
    ),
  ];
}

function addCommands(): Command[] {
  const declarations = (
    ['Component', 'Channel', 'Budget', 'System', 'Typedef', 'Constant'] as const
  ).map((title) => {
    const what = title.toLowerCase() as Lowercase<typeof title>;
    return { id: `add.${what}`, title: `New ${title}…`, run: () => createDeclaration(what) };
  });
  const hasHolder = (): boolean => {
    const { single } = useSelection();
    return (
      !!openSite() ||
      (single?.kind === 'declaration' && useModel().model!.portTypes.has(single.name))
    );
  };
  const members = [
    { id: 'add.instance', title: 'Add Instance…', run: () => offerInstances(openSite()!) },
    { id: 'add.port', title: 'Add Port…', run: () => offerPorts(targetSite()) },
    { id: 'add.link', title: 'Add Link…', run: () => offerLinks(openSite()!) },
    { id: 'add.property', title: 'Add Property or Field…', isEnabled: hasHolder, run: askProperty },
    { id: 'add.constraint', title: 'Add Constraint…', run: askConstraint },
    {
      id: 'add.configuration',
      title: 'Add Configuration…',
      run: () => addConfiguration(openSite()!.component),
    },
  ];
  const isEnabled = (): boolean => openSite() !== undefined;
  return [
    ...inMenu('Add', 1, declarations),
    ...inMenu(
      'Add',
      2,
      members.map((command) => ({ isEnabled, ...command })),
    ),
  ];
}

function configurationCommands(): Command[] {
  const level = useLevel();
  const isEnabled = (): boolean => level.configuration !== undefined;
  const tab = (): NamedItem => {
    return { kind: 'configuration', component: level.component!.name, name: level.configuration! };
  };
  return inMenu('Diagram', 55, [
    {
      id: 'configuration.duplicate',
      title: 'Duplicate Configuration…',
      isEnabled,
      run: () => addConfiguration(level.component!.name, level.configuration),
    },
    {
      id: 'configuration.rename',
      title: 'Rename Configuration…',
      isEnabled,
      run: () => askRename(tab()),
    },
    {
      id: 'configuration.delete',
      title: 'Delete Configuration',
      isEnabled,
      run: () => applyGesture({ kind: 'delete', items: [tab()] }),
    },
  ]);
}

function askProperty(): Promise<void> {
  const site = targetSite({ mayBePortType: true });
  const isField = useModel().model!.portTypes.has(site.component);
  return askText(site, isField ? 'field' : 'property', 'Name, or name : type = value', (text) =>
    typedProperty(site, text, isField ? 'property' : 'quality'),
  );
}

function askConstraint(): Promise<void> {
  const site = openSite()!;
  return askText(site, 'constraint', 'Predicate, or name: predicate', (text) => {
    return { kind: 'add-constraint', ...site, text };
  });
}

async function askText(
  { component, configuration }: Site,
  what: string,
  label: string,
  gestureOf: (text: string) => Gesture,
): Promise<void> {
  const text = await useDialogs().prompt({
    title: `Add a ${what} to ${component}${configuration ? ` (${configuration})` : ''}`,
    label,
    confirm: 'Add',
    validate: (typed) => refusalOf(gestureOf(typed)),
  });
  if (text !== undefined) applyGesture(gestureOf(text), { keepsSelection: true });
}
