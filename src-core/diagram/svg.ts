import { type Content, element, type Element, printElement } from '../markup/element';
import { blockFace } from './block-face';
import { FONT } from './block-shape';
import { connectorsOf } from './connectors';
import type { Block, Port } from './diagram';
import { extentOf } from './extent';
import { frameNameAt } from './frame';
import { boundsOf, inflate, type Point, type Rect, shift } from './geometry';
import { annotate, type Annotations, junctionsOf, portLabels, toneOf } from './labels';
import { nameRooms } from './name-room';
import type { Mark, TextMark, Tone } from './marks';
import { connectorExtent, placeConnectors } from './place-connectors';
import type { Reading } from './reading';
import type { Scene } from './scene';
import { COLOURS, FONT_FAMILY } from './svg-colours';
import { connectorSvg } from './svg-connector';
import { markElement } from './svg-marks';
import { textWidth } from './text-width';

const MARGIN = 14;
const CORNER = 8;
const STACK_OFFSETS = [8, 4];
const TONES: Record<Tone, string> = {
  ...COLOURS,
  value: COLOURS.text,
  'wire-value': COLOURS.text,
  gauge: COLOURS.budget,
};

/** The scene in SVG's plainest terms, with no style sheet, so that any program draws it alike. */
export function sceneSvg(scene: Scene, reading?: Reading): Element {
  const { diagram, blocks, ports, frame } = scene;
  const annotations = annotate(diagram, reading);
  const labels = labelsOf(scene, annotations);
  const connectors = placeConnectors(scene, connectorsOf(diagram));
  const { x, y, width, height } = inflate(
    boundsOf([extentOf(scene), ...labels.map(boxOf), ...connectors.flatMap(connectorExtent)]),
    MARGIN,
  );
  const area = {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.ceil(width),
    height: Math.ceil(height),
  };
  const title = [diagram.component.name, diagram.configuration].filter(Boolean).join(' as ');

  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: area.width,
      height: area.height,
      viewBox: [area.x, area.y, area.width, area.height].join(' '),
      'font-family': FONT_FAMILY,
      role: 'img',
    },
    element('title', {}, title),
    element('rect', { ...area, fill: COLOURS.surface }),
    frame && frameOf(frame, diagram.component.name),
    [...blocks].map(([id, rect]) => blockOf(diagram.blocks.get(id)!, rect, reading)),
    connectors.map(connectorSvg),
    wiresOf(scene, annotations),
    drawn(junctionsOf(scene, annotations)),
    // A patch keeps a label readable where a wire passes under it.
    labels.map((label) =>
      element('rect', { ...boxOf(label), fill: COLOURS.surface, opacity: 0.8 }),
    ),
    [...ports].map(([id, point]) => portOf(diagram.ports.get(id)!, point, annotations)),
    drawn(labels),
  );
}

export function svgFile(svg: Element): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${printElement(svg)}\n`;
}

function frameOf(frame: Rect, text: string): Content {
  const corner = frameNameAt(frame);
  const outline = { fill: 'none', stroke: COLOURS['border-strong'], 'stroke-width': 1.5 };
  return [
    element('rect', { ...frame, rx: 14, ...outline }),
    drawn([{ kind: 'text', text, ...corner, size: FONT.type, tone: 'text-muted', isBold: true }]),
  ];
}

function blockOf(block: Block, { x, y, width, height }: Rect, reading?: Reading): Element {
  const paint = {
    fill: block.isElsewhere ? COLOURS.canvas : COLOURS.surface,
    stroke: block.component ? COLOURS['border-strong'] : COLOURS.danger,
    'stroke-dasharray': block.isElsewhere || !block.component ? '5 4' : undefined,
  };
  const layers = block.count === undefined ? [0] : [...STACK_OFFSETS, 0];
  return element(
    'g',
    { transform: `translate(${x} ${y})` },
    element('title', {}, `${block.id} : ${block.type}`),
    layers.map((by) => element('rect', { x: by, y: -by, width, height, rx: CORNER, ...paint })),
    drawn(blockFace(block, reading)),
  );
}

function wiresOf({ diagram, routes }: Scene, { dashed, unused }: Annotations): Element[] {
  const faintFirst = [...diagram.wires.values()].sort(
    (a, b) => +unused.has(b.id) - +unused.has(a.id),
  );
  return faintFirst.map(({ id, isBudget, links }) =>
    element('path', {
      d: `M${routes
        .get(id)!
        .map(({ x, y }) => `${x} ${y}`)
        .join('L')}`,
      fill: 'none',
      stroke: COLOURS[isBudget ? 'budget' : 'channel'],
      'stroke-width': dashed.has(id) ? 1.3 : links.length > 1 ? 3 : 1.6,
      'stroke-linejoin': 'round',
      'stroke-dasharray': dashed.has(id) ? '5 5' : undefined,
      opacity: unused.has(id) ? 0.4 : undefined,
    }),
  );
}

function portOf(port: Port, { x, y }: Point, { unused, unserved }: Annotations): Content {
  const tone = toneOf(port);
  const half = port.below ? 3.5 : 5;
  const paint = {
    fill: port.member.direction === 'requires' ? COLOURS.surface : COLOURS[tone],
    stroke: COLOURS[tone],
    'stroke-width': 1.5,
    'stroke-linejoin': 'round',
    opacity: unused.has(port.id) ? 0.35 : undefined,
  };
  const square = { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 2 };
  const arrow = `M${x + half} ${y}l${-1.8 * half} ${-half}v${2 * half}z`;
  return [
    unserved.has(port.id) &&
      element('circle', { cx: x, cy: y, r: 10, fill: COLOURS.warning, opacity: 0.25 }),
    tone === 'budget'
      ? element('rect', { ...square, ...paint })
      : element('path', { d: arrow, ...paint }),
  ];
}

function labelsOf(scene: Scene, annotations: Annotations): TextMark[] {
  const { diagram, ports, routes } = scene;
  const rooms = nameRooms(scene);
  return [...ports].flatMap(([id, point]) => {
    const route = routes.get(annotations.values.get(id)?.wire ?? '');
    return portLabels(diagram.ports.get(id)!, annotations, route, rooms.get(id))
      .filter((mark) => mark.kind === 'text')
      .map((mark) => ({ ...mark, ...shift(mark, point) }));
  });
}

function boxOf({ text, x, y, size, anchor = 'start' }: TextMark): Rect {
  const width = textWidth(text, size);
  const before = { start: 0, middle: width / 2, end: width }[anchor];
  return { x: x - before, y: y - 0.8 * size, width, height: size };
}

function drawn(marks: readonly Mark[]): Element[] {
  return marks.map((mark) => markElement(mark, (tone) => TONES[tone]));
}
