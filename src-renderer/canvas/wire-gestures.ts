import { countInstances } from '@core/diagram/count-instances';
import type { Block, Diagram, Port, Wire } from '@core/diagram/diagram';
import { consumes } from '@core/diagram/drop-spot';
import { toneOf } from '@core/diagram/labels';
import type { Gesture } from '@core/edits/gesture';
import type { StatementItem } from '@core/edits/item';
import type { Outcome } from '@core/edits/outcome';
import { applyGesture } from '../editing/apply-gesture';
import { nameMade } from '../editing/create';
import { openSite } from '../editing/open-site';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { usePopupMenu } from '../stores/popup-menu';

/** The paths that a wire joins. A stack meets a row of as many ports element by element. */
export function pathsOf({ blocks }: Diagram, from: Port, to: Port): [string, string] {
  const pathOf = (port: Port, other: Port): string => {
    const isInStep =
      port.item.index !== undefined &&
      blocks.get(port.block ?? '')?.count === undefined &&
      blocks.get(other.block ?? '')?.count === port.member.size;
    return isInStep ? port.id.replace(/\[\d+\]$/, '') : port.id;
  };
  return [pathOf(from, to), pathOf(to, from)];
}

/** The port goes into the block's component, so it asks first where other instances would get it too. */
export function offerNewPort(from: Port, block: Block, event: MouseEvent): void {
  const [offers, needs] =
    toneOf(from) === 'budget'
      ? (['supports', 'requires'] as const)
      : (['outputs', 'inputs'] as const);
  const direction = consumes(from) ? offers : needs;
  const type = from.member.portType;
  const run = (): boolean =>
    applyGesture([
      { kind: 'add-port', component: block.type, direction, type },
      (earlier) => linkTo(from, `${block.id}.${nameMade(earlier)}`),
    ]);
  const instances = countInstances(useModel().model!, useLevel().root!.name, block.type);
  if (instances <= (block.count ?? 1)) return void run();
  const title = `${block.type} ${direction} ${type}`;
  usePopupMenu().open(event, [[{ title, detail: 'new port on every instance', run }]]);
}

/** Delegation: the component gets a port like its part's. */
export function linkToFrame(from: Port): void {
  const { direction, portType: type } = from.member;
  applyGesture([
    { kind: 'add-port', ...openSite()!, direction, type },
    (earlier: readonly Outcome[]) => linkTo(from, nameMade(earlier)),
  ]);
}

/** Each statement that the wire draws gets the new end. */
export function relink({ links }: Wire, end: 'provider' | 'consumer', to: Port): void {
  const written = new Map<string, StatementItem>();
  for (const { link, item } of links) written.set(`${link.span.from}`, item);
  applyGesture(
    [...written.values()].map((link): Gesture => ({ kind: 'reconnect', link, end, to: to.id })),
  );
}

function linkTo(from: Port, to: string): Gesture {
  return { kind: 'connect', ...openSite()!, from: from.id, to };
}
