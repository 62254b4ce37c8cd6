import { containmentFault } from '@core/edits/add-member';
import { SUGGESTED_NAMES } from '@core/edits/declare';
import type { Declarable, Gesture } from '@core/edits/gesture';
import type { Site } from '@core/edits/item';
import { declarationNames } from '@core/edits/names';
import type { Outcome } from '@core/edits/outcome';
import type { Position } from '@core/layout/layout';
import type { PortDirection, PortType } from '@core/model/model';
import { nameFault } from '@core/service/rename';
import { useLevel } from '../stores/level';
import type { MenuEntry } from '../stores/popup-menu';
import { applyGesture, currentCompilation, type GestureOptions } from './apply-gesture';
import { askName, offer, pick, type Anchor } from './ask';
import { openSite } from './open-site';

export const DIRECTIONS: Record<PortType['kind'], readonly PortDirection[]> = {
  channel: ['inputs', 'outputs'],
  budget: ['requires', 'supports'],
  typedef: ['inputs', 'outputs', 'requires', 'supports'],
};

export function askDeclarationName(what: Declarable): Promise<string | undefined> {
  return askName(`New ${what}`, SUGGESTED_NAMES[what], declarationNames(currentCompilation()));
}

/** A new component also gets an instance in the open diagram, where it can be seen and wired. */
export async function createDeclaration(
  what: Declarable,
  { name: given, position }: { name?: string; position?: Position } = {},
): Promise<void> {
  const name = given ?? (await askDeclarationName(what));
  if (name === undefined) return;
  const declaration: Gesture = { kind: 'declare', what, name };
  if (what === 'component') return addInstance(name, position, [declaration]);
  if (applyGesture(declaration) && what === 'system') useLevel().openRoot(name);
}

/** In the open diagram; a model with none gets a system first. */
export function addInstance(type: string, position?: Position, before: Gesture[] = []): void {
  const site = openSite();
  const system: Gesture[] = site ? [] : [{ kind: 'declare', what: 'system' }];
  const instance = (earlier: readonly Outcome[]): Gesture => {
    return { kind: 'add-instance', ...(site ?? { component: nameMade(earlier) }), type };
  };
  applyGesture([...before, ...system, instance], { position });
}

export function offerInstances(site: Site, position?: Position): Promise<void> {
  const compilation = currentCompilation();
  const entries = [...compilation.model.components.keys()]
    .filter((type) => !containmentFault(compilation, site.component, type))
    .map((type) => ({ title: type, run: () => addInstance(type, position) }));
  if (entries.length === 0) return createDeclaration('component', { position });

  const entryNamed = (name: string): MenuEntry | undefined => {
    if (nameFault(name) ?? declarationNames(compilation)(name)) return undefined;
    const run = (): Promise<void> => createDeclaration('component', { name, position });
    return { title: `New component ${name}`, run };
  };
  const create = {
    title: 'New component…',
    run: () => createDeclaration('component', { position }),
  };
  return pick({ title: `Add to ${site.component}`, entries: [...entries, create], entryNamed });
}

export function offerPorts(site: Site, at?: Anchor, keepsSelection = false): Promise<void> {
  const known = [...currentCompilation().model.portTypes.values()].flatMap(({ kind, name }) =>
    portEntries(site, kind, name, keepsSelection),
  );
  const fresh = (['channel', 'budget'] as const).flatMap((kind) =>
    portEntries(site, kind, undefined, keepsSelection),
  );
  return offer(`Add a port to ${site.component}`, [known, fresh], at);
}

/** One entry for each direction. Without a type, a new one is asked for. */
export function portEntries(
  site: Site,
  kind: PortType['kind'],
  type?: string,
  keepsSelection = false,
): MenuEntry[] {
  const add = async (direction: PortDirection): Promise<void> => {
    const what = kind === 'budget' ? kind : 'channel';
    const name = type ?? (await askDeclarationName(what));
    if (name === undefined) return;
    const declaration: Gesture[] = type ? [] : [{ kind: 'declare', what, name }];
    applyGesture([...declaration, { kind: 'add-port', ...site, direction, type: name }], {
      // A new type has no fields yet, and the port's form is where they are added.
      keepsSelection: keepsSelection && type !== undefined,
    });
  };
  return DIRECTIONS[kind].map((direction) => ({
    title: `${site.component} ${direction} ${type ?? `a new ${kind}…`}`,
    run: () => add(direction),
  }));
}

/** Resolves to its name, unless it was cancelled or refused. */
export async function addConfiguration(
  component: string,
  copyOf?: string,
  options?: GestureOptions,
): Promise<string | undefined> {
  const { configurations } = currentCompilation().model.components.get(component)!;
  const names = configurations.filter(({ span }) => span).map(({ name }) => name);
  const name = await askName(
    copyOf ? `Duplicate ${copyOf}` : `New configuration of ${component}`,
    copyOf ?? `mode${names.length + 1}`,
    (taken) => (names.includes(taken) ? `There is already a configuration '${taken}'.` : undefined),
  );
  const gesture: Gesture = { kind: 'add-configuration', component, name, copyOf };
  if (name === undefined || !applyGesture(gesture, options)) return undefined;
  const level = useLevel();
  if (level.component?.name === component) level.openTab(name);
  return name;
}

/** Of what the last of these gestures made. */
export function nameMade(outcomes: readonly Outcome[]): string {
  const [item] = outcomes.at(-1)!.made!;
  return item!.kind === 'statement' ? '' : item!.name;
}
