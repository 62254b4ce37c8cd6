import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { Goal } from '@core/contract/front';
import { COLOURS } from '@core/diagram/svg-colours';
import { type Attributes, type Content, element, type Element } from '@core/markup/element';
import type { Design } from '../../analysis/optimize/design';

const PLOT = { left: 70, right: 680, top: 34, bottom: 290 };
const SIZE = { width: 720, height: 340 };
const TICKS = 6;
const MOST_NUMBERED = 30;

/** The first two objectives against each other, with the points numbered as in the table. */
export function frontChart(goals: readonly Goal[], designs: readonly Design[]): Content {
  const [across, up] = [0, 1].map((at) => designs.map(({ vector }) => vector[at]!.valueOf())) as [
    number[],
    number[],
  ];
  if (![...across, ...up].every(Number.isFinite)) return undefined;
  const x = scaleOf(across, [PLOT.left, PLOT.right]);
  const y = scaleOf(up, [PLOT.bottom, PLOT.top]);
  const [xTitle, yTitle] = goals.map(({ goal, text }) => `${goal} ${text}`);
  const isNumbered = designs.length <= MOST_NUMBERED;

  const chart = element(
    'svg',
    { ...SIZE, viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, 'font-size': 12, role: 'img' },
    element('title', {}, `${yTitle} against ${xTitle}`),
    x.ticks(TICKS).map((tick) => [
      gridLine(`M${x(tick)} ${PLOT.top}V${PLOT.bottom}`),
      label(x.tickFormat(TICKS)(tick), {
        x: x(tick),
        y: PLOT.bottom + 18,
        'text-anchor': 'middle',
      }),
    ]),
    y.ticks(TICKS).map((tick) => [
      gridLine(`M${PLOT.left} ${y(tick)}H${PLOT.right}`),
      label(y.tickFormat(TICKS)(tick), {
        x: PLOT.left - 8,
        y: y(tick) + 4,
        'text-anchor': 'end',
      }),
    ]),
    label(xTitle!, {
      x: PLOT.right,
      y: SIZE.height - 10,
      'text-anchor': 'end',
      'font-weight': 600,
    }),
    label(yTitle!, { x: PLOT.left, y: 14, 'font-weight': 600 }),
    designs.map((_, at) => {
      const [cx, cy] = [x(across[at]!), y(up[at]!)];
      return [
        element('circle', { cx, cy, r: isNumbered ? 5 : 2.5, fill: COLOURS.accent }),
        isNumbered && label(String(at + 1), { x: cx + 8, y: cy - 6 }),
      ];
    }),
  );
  return element('figure', {}, chart);
}

function scaleOf(values: readonly number[], pixels: [number, number]): ScaleLinear<number, number> {
  const domain = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  return scaleLinear(domain, pixels).nice(TICKS);
}

function gridLine(d: string): Element {
  return element('path', { d, stroke: COLOURS.border });
}

function label(text: string, place: Attributes): Element {
  return element('text', { ...place, fill: COLOURS['text-muted'] }, text);
}
