import { declarationsOf } from '@core/edits/block';
import type { Connect, Gesture } from '@core/edits/gesture';
import type { Site } from '@core/edits/item';
import { connectionFault, isArray, readEnd, type End } from '@core/edits/link-ends';
import {
  fittingComponents,
  linkOptions,
  partnerDirection,
  portsAt,
} from '@core/edits/link-options';
import type { Outcome } from '@core/edits/outcome';
import { orRefusal } from '@core/edits/refusal';
import type { Position } from '@core/layout/layout';
import { isConsumer } from '@core/model/link-rules';
import type { PaletteItem } from '../palette/dragged';
import { useNotices } from '../stores/notices';
import type { MenuEntry } from '../stores/popup-menu';
import { applyGesture, currentCompilation } from './apply-gesture';
import { offer, type Anchor } from './ask';
import {
  addInstance,
  askDeclarationName,
  createDeclaration,
  nameMade,
  portEntries,
} from './create';
import { openSite } from './open-site';

export interface PaletteDrop {
  readonly position?: Position;
  /** The instance under the pointer; absent for the frame. */
  readonly onto?: string;
  readonly event?: Anchor;
}

/** A component becomes an instance; a channel or budget becomes a port of the block or frame. */
export async function dropFromPalette(
  { kind, name }: PaletteItem,
  { position, onto, event }: PaletteDrop,
): Promise<void> {
  if (kind === 'component') {
    return name ? addInstance(name, position) : createDeclaration(kind, { position });
  }
  const site = openSite();
  if (!site)
    return void useNotices().show(`Add a component first, and then drop the ${kind} on it.`);
  const [declared] = onto
    ? declarationsOf(currentCompilation(), site, onto.replace(/\[.*/, ''))
    : [];
  const target =
    declared?.syntax.kind === 'instance' ? { component: declared.syntax.type.text } : site;
  await offer('Add a port', [portEntries(target, kind, name)], event);
}

/** Links two ports, and asks first where a wire can mean several things. */
export async function dropWire(
  from: string,
  to: string,
  event?: Anchor & { readonly altKey?: boolean },
): Promise<void> {
  const wire: Connect = { kind: 'connect', ...openSite()!, from, to };
  if (event?.altKey) return void applyGesture({ ...wire, isChoice: true });
  const options = orRefusal(() => linkOptions(currentCompilation(), wire));
  if ('refusal' in options) return void useNotices().show(options.refusal);
  const entries = options.map(({ title, gestures }) => ({
    title,
    run: () => applyGesture(gestures),
  }));
  if (entries.length === 1) entries[0]!.run();
  else await offer(`Link ${from} and ${to}`, [entries], event);
}

/** Offers what could be added to take the other end of a wire. */
export async function dropWireOnCanvas(
  from: string,
  position: Position,
  event: Anchor,
): Promise<void> {
  await offer(`Link ${from} to`, newPartners(openSite()!, from, position), event);
}

/** The keyboard's way to draw a wire: pick one end, unless it is given, and then the other. */
export async function offerLinks(site: Site, from?: string): Promise<void> {
  const compilation = currentCompilation();
  const entries = portsAt(compilation, site)
    .filter(({ path }) => from === undefined || !connectionFault(compilation, site, from, path))
    .map(({ path, port }) => ({
      title: path,
      detail: `${port.direction} ${port.portType}`,
      run: () => (from === undefined ? offerLinks(site, path) : dropWire(from, path)),
    }));
  if (from !== undefined) await offer(`Link ${from} to`, [entries, ...newPartners(site, from)]);
  else if (entries.length > 0) await offer('Link which port?', [entries]);
  else useNotices().show('There are no ports here yet. Add one first.');
}

function newPartners(site: Site, from: string, position?: Position): MenuEntry[][] {
  const compilation = currentCompilation();
  const end = readEnd(compilation, site, from);
  const { portType } = end.port;
  const link = (to: string, isToArray = false): Gesture => {
    return { kind: 'connect', ...site, from, to, isChoice: isOneOfMany(end, isToArray) };
  };

  const known = fittingComponents(compilation, site, end).map(({ type, port }) => {
    const wire = (earlier: readonly Outcome[]): Gesture =>
      link(`${nameMade(earlier)}.${port.name}`, port.size !== undefined);
    const run = (): boolean =>
      applyGesture([{ kind: 'add-instance', ...site, type }, wire], { position });
    return { title: `Add ${type}`, detail: `${port.direction} ${port.name}`, run };
  });
  const create = async (): Promise<void> => {
    const name = await askDeclarationName('component');
    if (name === undefined) return;
    applyGesture(
      [
        { kind: 'declare', what: 'component', name },
        { kind: 'add-port', component: name, direction: partnerDirection(end), type: portType },
        { kind: 'add-instance', ...site, type: name },
        (earlier) => link(`${nameMade(earlier)}.${nameMade(earlier.slice(0, 2))}`),
      ],
      { position },
    );
  };
  const delegate = (): boolean =>
    applyGesture([
      { kind: 'add-port', ...site, direction: end.port.direction, type: portType },
      (earlier) => link(nameMade(earlier)),
    ]);

  const fresh = [{ title: 'New component…', run: create }];
  const canDelegate = !end.isOwn && !compilation.model.components.get(site.component)!.isSystem;
  const onFrame = { title: `New port of ${site.component}`, run: delegate };
  return [known, canDelegate ? [...fresh, onFrame] : fresh];
}

/** One provider out of an array is enough for a consumer, so the solver picks it. */
function isOneOfMany(end: End, isPartnerArray: boolean): boolean {
  return isConsumer(end) ? isPartnerArray : isArray(end);
}
