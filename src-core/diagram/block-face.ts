import {
  configurationsOf,
  FONT,
  HEADER_HEIGHT,
  isNamedAfterType,
  PADDING,
  titleOf,
} from './block-shape';
import type { Block, Row } from './diagram';
import type { Mark, TextMark, Tone } from './marks';
import type { Reading } from './reading';
import { textWidth, truncate } from './text-width';

const CHIP_HEIGHT = 20;
const CHECK_ROOM = 22;
const MIN_NAME = 30;
const SMALL_VALUE = 10;
const DISTANT_CHOICE = 26;
const NO_VALUE = '–';

/** What is written on a block, counting from its top left corner. */
export function blockFace(block: Block, reading?: Reading): Mark[] {
  return [
    ...header(block),
    ...homeTag(block),
    ...block.rows.flatMap((row) => rowMarks(block, row, reading)),
  ];
}

/** For a view from so far away that the rest could not be read. */
export function distantFace(block: Block, reading?: Reading): Mark[] {
  const title = titleOf(block);
  const room = block.width - PADDING;
  const size = Math.max(20, Math.min(34, room / textWidth(title, 1.08)));
  const line = (text: string, y: number, tone: Tone, fontSize: number): TextMark => ({
    kind: 'text',
    text: truncate(text, fontSize, room),
    x: block.width / 2,
    y: block.height / 2 + y,
    size: fontSize,
    tone,
    anchor: 'middle',
  });
  const hasChoice = block.rows.some(({ kind }) => kind === 'configuration');
  const elected = (hasChoice && reading?.electedIn(block)) || [];
  const name = { ...line(title, elected.length > 0 ? -4 : size / 3, 'text', size), isBold: true };
  if (elected.length === 0) return [name];
  const names = elected.map(([configuration]) => configuration).join(', ');
  return [
    name,
    line(names, DISTANT_CHOICE, reading!.isPinned(block) ? 'accent' : 'ok', DISTANT_CHOICE),
  ];
}

export function hasParts({ component }: Block): boolean {
  return [...(component?.members.values() ?? [])].some(({ kind }) => kind === 'subcomponent');
}

function header(block: Block): Mark[] {
  const opens = hasParts(block);
  const room = block.width - 2 * PADDING - (opens ? 12 : 0);
  const text = truncate(titleOf(block), FONT.name + 1, room);
  const left = room - textWidth(text, FONT.name + 1) - 6;
  const least = isNamedAfterType(block) ? textWidth(block.type, FONT.type) : 24;
  const aside = left > least ? truncate(block.type, FONT.type, left) : undefined;
  const chevron = `M${block.width - PADDING - 4} 12.5l4 4l-4 4`;
  return [
    { kind: 'text', text, aside, x: PADDING, y: 21, size: FONT.name, tone: 'text', isBold: true },
    { kind: 'bar', x: 1, y: HEADER_HEIGHT, width: block.width - 2, height: 1, tone: 'border' },
    ...(opens ? [{ kind: 'stroke', path: chevron, tone: 'text-muted' } as const] : []),
  ];
}

/** Tells a block that one configuration declares from those that all share. */
function homeTag({ item, ports, width }: Block): Mark[] {
  if (item.configuration === undefined) return [];
  const end = ports.find(({ side }) => side === 'top')?.offset.x ?? width;
  const text = truncate(`in ${item.configuration}`, FONT.label, end - 12);
  return [{ kind: 'text', text, x: 4, y: -6, size: FONT.label, tone: 'text-muted' }];
}

function rowMarks(block: Block, row: Row, reading?: Reading): Mark[] {
  switch (row.kind) {
    case 'configuration':
      return chips(block, row.top, reading);
    case 'note':
      return [rowText(row.label, PADDING, row.top, 'danger')];
    case 'more': {
      const text = row === block.rows[0] ? 'No room for values' : `and ${row.count} more`;
      return [rowText(text, PADDING, row.top, 'text-faint')];
    }
    case 'value':
      return pair(block, row.top, row.label, reading?.valueIn(block, row.key)?.text);
    case 'gauge': {
      const load = reading?.loadOn(block, row.key);
      const value = load && `${load.used.text} of ${load.offered.text}`;
      const width = block.width - 2 * PADDING;
      const qualified = `${row.label} (fullest)`;
      const hasRoom = textWidth(`${qualified}  ${value}`, FONT.row) <= width;
      const label = load && (block.count ?? 0) > 1 && hasRoom ? qualified : row.label;
      const track = { kind: 'bar', x: PADDING, y: row.top + 19, width, height: 6 } as const;
      return [
        ...pair(block, row.top, label, value),
        { ...track, tone: 'border' },
        ...(load && load.share > 0
          ? [{ ...track, width: Math.max(6, width * load.share), tone: 'gauge' } as const]
          : []),
      ];
    }
  }
}

function chips(block: Block, top: number, reading?: Reading): Mark[] {
  const elected = reading?.electedIn(block) ?? [];
  const room = block.width - 2 * PADDING;
  const bar = { kind: 'bar', x: PADDING, y: top, height: CHIP_HEIGHT } as const;
  if (elected.length === 0) {
    const names = configurationsOf(block.component!);
    const text = truncate(
      names.length === 1 ? names[0]! : `${names.length} configurations`,
      FONT.row,
      room - 18,
    );
    return [
      { ...bar, width: textWidth(text, FONT.row) + 18, tone: 'hover' },
      rowText(text, PADDING + 9, top + 1, 'text-muted'),
    ];
  }
  const names = elected.map(([name, times]) => (elected.length > 1 ? `${times} ${name}` : name));
  const text = truncate(names.join(', '), FONT.row, room - CHECK_ROOM - 9);
  const [tone, path] = reading?.isPinned(block)
    ? (['accent', `M${PADDING + 13} ${top + 6}l4 4l-4 4l-4 -4z`] as const)
    : (['ok', `M${PADDING + 9} ${top + 10.5}l2.8 2.8l5.2 -6`] as const);
  return [
    { ...bar, width: textWidth(text, FONT.row) + CHECK_ROOM + 9, tone: `${tone}-soft` },
    { kind: 'stroke', path, tone },
    rowText(text, PADDING + CHECK_ROOM, top + 1, tone),
  ];
}

/** A name at the left and its value at the right; where they collide, the name gives way. */
function pair({ width }: Block, top: number, name: string, value?: string): Mark[] {
  const room = width - 2 * PADDING;
  const size = textWidth(value ?? '', FONT.row) > room - MIN_NAME ? SMALL_VALUE : FONT.row;
  const shown = truncate(value ?? NO_VALUE, size, room - MIN_NAME);
  const label = truncate(name, FONT.row, room - textWidth(shown, size) - 6);
  return [
    rowText(label, PADDING, top, 'text-muted'),
    {
      ...rowText(shown, width - PADDING, top, value ? 'value' : 'text-faint'),
      size,
      anchor: 'end',
    },
  ];
}

function rowText(text: string, x: number, top: number, tone: Tone): TextMark {
  return { kind: 'text', text, x, y: top + 13, size: FONT.row, tone };
}
