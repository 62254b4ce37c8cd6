import { fieldKey } from '../model/expression';
import { elementKeys, type Component, type Model, type ValueMember } from '../model/model';
import type { Block, Port, Row, RowContent } from './diagram';
import { snapUp, type Point, type Side, type Size } from './geometry';
import { textWidth } from './text-width';

export const HEADER_HEIGHT = 32;
export const PADDING = 14;
export const FONT = { name: 13, type: 12, row: 12, label: 11 } as const;
/** Between the ports of a left or right side: room for a name above a wire and values below. */
export const PORT_PITCH = 40;
export const FIRST_PORT = 50;

const MIN_WIDTH = 160;
const MAX_WIDTH = 280;
const WIDTH_STEP = 20;
const MAX_VALUES = 5;
const MAX_GAUGES = 4;
const ROW_HEIGHT = { configuration: 27, value: 18, gauge: 29, note: 18, more: 18 } as const;
const VALUE_ROOM = { value: 48, gauge: 92, note: 0 } as const;

export type LoosePort = Omit<Port, 'offset'>;
export type LooseBlock = Omit<Block, keyof Size | 'rows' | 'ports'>;

/** A block's size follows from the model alone, so no answer of the solver can move anything. */
export function shapeBlock(model: Model, block: LooseBlock, loose: readonly LoosePort[]): Block {
  const all = block.component
    ? rowsOf(model, block.component)
    : [{ kind: 'note', label: 'No such component' } as const];
  return layOut(block, loose, all, Math.min(MAX_WIDTH, contentWidth(block, all)));
}

/** As near to the size as its ports allow. Its last rows give way to a count of them. */
export function shrinkBlock(block: Block, { width, height }: Size): Block {
  const narrower = Math.floor(width / WIDTH_STEP) * WIDTH_STEP;
  const withRows = (rows: readonly RowContent[]): Block =>
    layOut(block, block.ports, rows, narrower);
  const room = Math.max(height, withRows([]).height);
  const rows = block.rows.filter(({ kind }) => kind !== 'more');
  const total = rows.length + (block.rows.find((row) => row.kind === 'more')?.count ?? 0);
  const cuts = rows.map((_, kept): RowContent[] => [
    ...rows.slice(0, kept),
    { kind: 'more', count: total - kept },
  ]);
  // The first row says more than a count of all would.
  const choices = [block.rows, ...cuts.slice(1).reverse(), rows.slice(0, 1), ...cuts.slice(0, 1)];
  return choices.map(withRows).find((shrunk) => shrunk.height <= room)!;
}

function layOut(
  block: LooseBlock,
  loose: readonly LoosePort[],
  contents: readonly RowContent[],
  wantedWidth: number,
): Block {
  let top = HEADER_HEIGHT + 8;
  const rows = contents.map((content): Row => {
    const row = { ...content, top };
    top += ROW_HEIGHT[content.kind];
    return row;
  });

  const on = (side: Side): LoosePort[] => loose.filter((port) => port.side === side);
  const spanOf = (side: Side): number => on(side).length * pitchOf(on(side));
  const tallest = Math.max(1, on('left').length, on('right').length);
  const height = snapUp(Math.max(top + 6, FIRST_PORT + (tallest - 1) * PORT_PITCH + 20));
  const width = snapUp(
    Math.max(MIN_WIDTH, wantedWidth, spanOf('top'), spanOf('bottom')),
    WIDTH_STEP,
  );

  const offsetOf = (side: Side, index: number, all: LoosePort[]): Point => {
    if (side === 'left' || side === 'right') {
      return { x: side === 'left' ? 0 : width, y: FIRST_PORT + index * PORT_PITCH };
    }
    const x = width / 2 + (index - (all.length - 1) / 2) * pitchOf(all);
    return { x, y: side === 'top' ? 0 : height };
  };
  const ports = (['left', 'top', 'right', 'bottom'] as const).flatMap((side) =>
    on(side).map((port, index, all) => ({ ...port, offset: offsetOf(side, index, all) })),
  );
  return { ...block, width, height, rows, ports };
}

export function titleOf({
  id,
  count,
  isAnySize,
}: Pick<Block, 'id' | 'count' | 'isAnySize'>): string {
  return count === undefined ? id : `${id} ×${isAnySize ? 'any' : count}`;
}

/** As `camera2` is after `Camera`. Its type then shows only where there is room to spare. */
export function isNamedAfterType({ item, type }: Pick<Block, 'item' | 'type'>): boolean {
  return item.name.replace(/\d+$/, '').toLowerCase() === type.toLowerCase();
}

/** The names of the configurations that the text declares. */
export function configurationsOf(component: Component): string[] {
  return component.configurations.filter(({ span }) => span).map(({ name }) => name);
}

/** Qualities first. */
export function valueMembersOf(component: Component): ValueMember[] {
  return [...component.members.values()]
    .filter((member) => member.kind === 'value')
    .sort((a, b) => Number(b.role === 'quality') - Number(a.role === 'quality'));
}

/** Between the ports of a top or bottom side, whose names and values stand beside their wires. */
export function pitchOf(ports: readonly LoosePort[]): number {
  const widths = ports.flatMap(({ label, side, type }) => [
    textWidth(label, FONT.label),
    ...(side === 'bottom' ? [...(type?.fields.keys() ?? [])] : []).map((field) =>
      textWidth(`${field} 000`, FONT.label),
    ),
  ]);
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  return snapUp(Math.max(80, Math.min(160, widest + 24)), 20);
}

function rowsOf(model: Model, component: Component): RowContent[] {
  const values = valueMembersOf(component).map(
    ({ name }) => ({ kind: 'value', label: name, key: name }) as const,
  );
  const gauges = gaugesOf(model, component);
  const shown = [...values.slice(0, MAX_VALUES), ...gauges.slice(0, MAX_GAUGES)];
  const hidden = values.length + gauges.length - shown.length;
  return [
    ...(configurationsOf(component).length > 0 ? [{ kind: 'configuration' } as const] : []),
    ...shown,
    ...(hidden > 0 ? [{ kind: 'more', count: hidden } as const] : []),
  ];
}

function gaugesOf(model: Model, component: Component): RowContent[] {
  const additive = [...component.members.values()].flatMap((member) => {
    if (member.kind !== 'port' || member.direction !== 'supports') return [];
    const fields = [...(model.portTypes.get(member.portType)?.fields ?? [])];
    const names = fields.filter(([, type]) => type.ordering === 'additive').map(([name]) => name);
    return elementKeys(member).flatMap((port) => names.map((field) => ({ port, field })));
  });
  const isAmbiguous = new Set(additive.map(({ field }) => field)).size < additive.length;
  return additive.map(({ port, field }) => {
    const key = fieldKey(port, field);
    return { kind: 'gauge', key, label: isAmbiguous || field === '' ? key : field };
  });
}

function contentWidth(block: LooseBlock, rows: readonly RowContent[]): number {
  const type = isNamedAfterType(block) ? 0 : textWidth(block.type, FONT.type);
  const header = textWidth(titleOf(block), FONT.name + 1) + type + 24;
  const names = block.component ? configurationsOf(block.component) : [];
  const widths = [
    ...names.map((name) => textWidth(name, FONT.row) + 36),
    ...rows.map((row) =>
      'label' in row ? textWidth(row.label, FONT.row) + VALUE_ROOM[row.kind] : 0,
    ),
  ];
  return widths.reduce((widest, width) => Math.max(widest, width), header) + 2 * PADDING;
}
