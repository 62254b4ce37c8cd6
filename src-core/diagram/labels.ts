import { pathOf } from '../model/expression';
import { isBudgetDirection } from '../model/model';
import { FONT } from './block-shape';
import type { Diagram, Port, Wire } from './diagram';
import { isSamePoint, type Point } from './geometry';
import { groupBy } from '../group-by';
import type { Mark, TextMark, Tone } from './marks';
import type { Reading } from './reading';
import type { Route } from './route-wire';
import type { Scene } from './scene';
import { textWidth, truncate } from './text-width';

const LINE = 12;
const MAX_LINES = 2;
const NAME_ROOM = 136;
const SHORTEST_NAME = 18;

/** What is known of each port and wire, apart from where it lies. */
export interface Annotations {
  /** The lines to write on the wire at each consumer. */
  readonly values: ReadonlyMap<string, { readonly wire: string; readonly lines: string[] }>;
  /** Consumers whose provider's wire forks on the way. */
  readonly forked: ReadonlySet<string>;
  readonly unserved: ReadonlySet<string>;
  /** Ports and wires that the solution does without. */
  readonly unused: ReadonlySet<string>;
  /** Links by choice that are not made. */
  readonly dashed: ReadonlySet<string>;
}

/** An answer to older text still gives values, but cannot tell what the design does without. */
export function annotate(
  { blocks, ports, wires }: Diagram,
  reading?: Reading,
  isCurrent = true,
): Annotations {
  const values = new Map<string, { wire: string; lines: string[] }>();
  const [unserved, unused, dashed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const port of isCurrent ? ports.values() : []) {
    const block = blocks.get(port.block ?? '');
    if (reading?.isUnserved(port, block)) unserved.add(port.id);
    if (reading?.isAbsent(port, block)) unused.add(port.id);
  }
  for (const wire of wires.values()) {
    const isMade = reading ? reading.madeLinks(wire).length > 0 : !wire.isChoice;
    if (wire.isChoice && !isMade) dashed.add(wire.id);
    if (reading && isCurrent && !isMade) unused.add(wire.id);
    const entries = reading?.valuesOn(wire, ports.get(wire.consumer)!) ?? [];
    const isForEach = entries.length > 0 && isBudgetOfSeveral(wire, reading!);
    const lines = entries.map(([field, { text }]) =>
      `${field} ${text}${isForEach ? ' each' : ''}`.trim(),
    );
    if (lines.length > 0) values.set(wire.consumer, { wire: wire.id, lines });
  }
  const forks = [...groupBy(wires.values(), ({ provider }) => provider).values()];
  const forked = new Set(
    forks.flatMap((fork) => (fork.length > 1 ? fork.map(({ consumer }) => consumer) : [])),
  );
  return { values, forked, unserved, unused, dashed };
}

function isBudgetOfSeveral(wire: Wire, reading: Reading): boolean {
  if (!wire.isBudget || wire.links.length === 1) return false;
  return new Set(reading.madeLinks(wire).map(({ link }) => pathOf(link.consumer))).size > 1;
}

/** A port's name and, at a consumer, the values on its wire; counting from the port. */
export function portLabels(
  port: Port,
  annotations: Annotations,
  route?: Route,
  nameRoom = NAME_ROOM,
): Mark[] {
  const tone = annotations.unused.has(port.id) ? 'text-faint' : toneOf(port);
  const name = label(
    truncate(port.label, FONT.label, Math.min(NAME_ROOM, nameRoom)),
    tone,
    namePlace(port),
  );
  const isUnserved = annotations.unserved.has(port.id);
  const all = annotations.values.get(port.id)?.lines ?? [];
  const lines = all.slice(0, MAX_LINES - +isUnserved);
  if (lines.length < all.length) lines.push(`${lines.pop()} …`);
  if (isUnserved) lines.push('unserved');

  const { room, ...first } = valuesPlace(port, annotations.forked.has(port.id) ? undefined : route);
  return [
    ...(nameRoom < SHORTEST_NAME && name.text !== port.label ? [] : [name]),
    ...lines.map((line, at) =>
      label(
        fitValue(line, room),
        isUnserved && at === lines.length - 1 ? 'warning' : 'wire-value',
        {
          ...first,
          y: first.y + at * LINE,
        },
      ),
    ),
  ];
}

/** The field's name gives way before its value does. */
function fitValue(line: string, room: number): string {
  const [, field, value] = /^([\p{L}_]\S*)( .+)$/u.exec(line) ?? [];
  if (!field || !value) return truncate(line, FONT.label, room);
  const left = room - textWidth(value, FONT.label);
  if (left >= Math.min(SHORTEST_NAME, textWidth(field, FONT.label)))
    return truncate(field, FONT.label, left) + value;
  return truncate(value.trim(), FONT.label, room);
}

export function toneOf({ member }: Port): 'budget' | 'channel' {
  return isBudgetDirection(member.direction) ? 'budget' : 'channel';
}

/** Where the solid wires of one provider part. */
export function junctionsOf({ diagram, routes }: Scene, { dashed, unused }: Annotations): Mark[] {
  const solid = [...diagram.wires.values()].filter(({ id }) => !dashed.has(id) && !unused.has(id));
  const marks = new Map<string, Mark>();
  for (const wires of groupBy(solid, ({ provider }: Wire) => provider).values()) {
    const all = wires.length > 1 ? wires.map(({ id }) => routes.get(id)!) : [];
    for (const bend of all.flatMap((route) => route.slice(1, -1))) {
      if (waysFrom(bend, all) < 3) continue;
      const tone = wires[0]!.isBudget ? 'budget' : 'channel';
      const dot = { x: bend.x - 3.5, y: bend.y - 3.5, width: 7, height: 7 };
      marks.set(`${bend.x} ${bend.y}`, { kind: 'bar', ...dot, tone });
    }
  }
  return [...marks.values()];
}

function waysFrom(point: Point, routes: readonly Route[]): number {
  const ways = new Set<number>();
  for (const route of routes) {
    for (let at = 1; at < route.length; at++) {
      const [a, b] = [route[at - 1]!, route[at]!];
      if ((a.x - point.x) * (b.x - point.x) > 0 || (a.y - point.y) * (b.y - point.y) > 0) continue;
      for (const end of [a, b]) {
        if (!isSamePoint(end, point))
          ways.add(2 * Math.sign(end.x - point.x) + Math.sign(end.y - point.y));
      }
    }
  }
  return ways.size;
}

type Spot = Pick<TextMark, 'x' | 'y' | 'anchor'>;

function label(text: string, tone: Tone, spot: Spot): TextMark {
  return { kind: 'text', text, size: FONT.label, tone, ...spot };
}

function namePlace({ side, block }: Port): Spot {
  const isOnFrame = block === undefined;
  if (side === 'left') return { x: -10, y: isOnFrame ? 4 : -6, anchor: 'end' };
  if (side === 'right') return { x: 10, y: isOnFrame ? 4 : -6 };
  if (isOnFrame) return { x: 0, y: side === 'top' ? -12 : 20, anchor: 'middle' };
  return { x: 8, y: side === 'top' ? -9 : 17 };
}

/** A channel arrives from the left and a budget from below, on a block and on the frame alike. */
function valuesPlace(port: Port, route?: Route): Spot & { room: number } {
  if (toneOf(port) === 'budget') return { x: -7, y: 29, anchor: 'end', room: 130 };
  const length = route ? route.at(-1)!.x - route.at(-2)!.x : 0;
  if (route?.length === 2 && length < 260) {
    return { x: -length / 2, y: 14, anchor: 'middle', room: Math.max(40, length - 16) };
  }
  return { x: -10, y: 14, anchor: 'end', room: 120 };
}
