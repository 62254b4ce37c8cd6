import type { Item } from '../edits/item';
import type { Block, Diagram, Port, Wire } from './diagram';
import { holds, type Point } from './geometry';
import { groupBy } from '../group-by';
import type { Scene } from './scene';

/** Something drawn. */
export type Element =
  | { readonly kind: 'block'; readonly id: string; readonly block: Block }
  | { readonly kind: 'port'; readonly id: string; readonly port: Port }
  | { readonly kind: 'wire'; readonly id: string; readonly wire: Wire };

export function elementOf({ blocks, ports, wires }: Diagram, id: string): Element | undefined {
  if (blocks.has(id)) return { kind: 'block', id, block: blocks.get(id)! };
  if (ports.has(id)) return { kind: 'port', id, port: ports.get(id)! };
  return wires.has(id) ? { kind: 'wire', id, wire: wires.get(id)! } : undefined;
}

export function portNear({ diagram, ports }: Scene, point: Point, reach: number): Port | undefined {
  let nearest: string | undefined;
  for (const [id, { x, y }] of ports) {
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance <= reach) [nearest, reach] = [id, distance];
  }
  return nearest === undefined ? undefined : diagram.ports.get(nearest);
}

/** The topmost. */
export function blockAt({ diagram, blocks }: Scene, point: Point): Block | undefined {
  const found = [...blocks].findLast(([, rect]) => holds(rect, point));
  return found && diagram.blocks.get(found[0]);
}

/** What it stands for in the text. A wire that draws all of a statement's links is that statement. */
export function itemsOf({ component }: Diagram, element: Element): Item[] {
  if (element.kind === 'block') return [element.block.item];
  if (element.kind === 'port') return [element.port.item];
  const items = element.wire.links.map(({ item }) => item);
  const statements = groupBy(items, (item) => `${item.configuration ?? ''} ${item.statement}`);
  return [...statements.values()].flatMap((drawn) => {
    const { configuration, statement } = drawn[0]!;
    const body = component.configurations.find(({ name }) => name === configuration);
    const { links } = (body ?? component.shared).statements[statement]!;
    const isWhole = drawn.length > 1 && drawn.length === links.length;
    return isWhole ? [{ ...drawn[0]!, link: undefined }] : drawn;
  });
}
