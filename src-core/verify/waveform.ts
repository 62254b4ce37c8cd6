import type { Mark, SignalValue, Timeline, Wave } from '../contract/timeline';
import { groupBy } from '../group-by';
import type { COLOURS } from '../diagram/svg-colours';
import { textWidth } from '../diagram/text-width';
import { type Attributes, type Content, element, type Element } from '../markup/element';
import { type Column, timeAxis } from './time-axis';

export type Palette = (name: keyof typeof COLOURS) => string;

const [HEAD, ROW, END] = [24, 26, 74];
/** From a row's middle to the top of its wave. */
const SWING = 7;
const FONT_SIZE = 11.5;
export const MOST_WAVES = 40;

/** The signals that the result is about and, with `showsAll`, the others. It may exceed `width`. */
export function waveform(
  timeline: Timeline,
  width: number,
  palette: Palette,
  showsAll = false,
): Element {
  const [own, others] = [true, false].map((wanted) =>
    timeline.waves.filter(({ isInvolved }) => isInvolved === wanted),
  );
  const waves = showsAll ? [...own!, ...others!] : own!.slice(0, MOST_WAVES);
  return new Waveform({ ...timeline, waves }, width, palette).picture();
}

class Waveform {
  private readonly marks: ReadonlyMap<string, readonly Mark[]>;
  private readonly columns: readonly Column[];
  private readonly left: number;
  private readonly right: number;
  private readonly height: number;

  constructor(
    private readonly timeline: Timeline,
    width: number,
    private readonly palette: Palette,
  ) {
    this.marks = groupBy(timeline.marks, ({ requirement }) => requirement);
    const labels = [...this.marks.keys(), ...timeline.waves.map(({ signal }) => signal)];
    const widths = [this.axisTitle, ...labels].map((label) => textWidth(label, FONT_SIZE));
    this.left = Math.max(...widths) + 20;
    this.columns = timeAxis(timeline, this.left, width - this.left - END - 2);
    this.right = this.columns.at(-1)!.right;
    this.height = HEAD + ROW * labels.length + 4;
  }

  private get axisTitle(): string {
    return `tick (${this.timeline.tick})`;
  }

  picture(): Element {
    const { timeline, marks, height } = this;
    const width = this.right + END;
    const middleOf = (row: number): number => HEAD + ROW * (row + 0.5);
    return element(
      'svg',
      {
        width,
        height,
        viewBox: `0 0 ${width} ${height}`,
        'font-size': FONT_SIZE,
        role: 'img',
        'aria-label': 'Waveform',
      },
      this.ending(),
      this.axis(),
      [...marks].map(([name, some], row) => this.windows(name, some, middleOf(row))),
      timeline.waves.map((wave, row) => this.wave(wave, middleOf(marks.size + row))),
      this.columns.filter(({ isGap }) => isGap).map((column) => this.gap(column)),
    );
  }

  private axis(): Content {
    const muted = { fill: this.palette('text-muted') };
    return [
      this.text(this.axisTitle, 0, 12, muted),
      this.columns.map(({ tick, ticks, left, right }) => {
        const range = `${tick}–${tick + ticks - 1}`;
        const fits = ticks > 1 && textWidth(range, FONT_SIZE) + 8 < right - left;
        return [
          element('path', { d: `M${left} 4V${this.height}`, stroke: this.palette('border') }),
          this.text(fits ? range : String(tick), left + 4, 12, muted),
        ];
      }),
    ];
  }

  private ending(): Content {
    const { loopStart, length } = this.timeline;
    const isDeadEnd = loopStart === undefined;
    const x = isDeadEnd ? this.right : this.xOf(loopStart);
    const fill = this.palette(isDeadEnd ? 'danger-soft' : 'hover');
    const tone = { fill: this.palette(isDeadEnd ? 'danger' : 'text-muted'), 'font-weight': 600 };
    const label = isDeadEnd ? 'dead end' : '↻ repeats';
    return element(
      'g',
      {},
      element(
        'title',
        {},
        isDeadEnd
          ? `No values are legal at tick ${length}.`
          : `From tick ${loopStart}, the shaded part repeats for ever.`,
      ),
      element('rect', {
        x,
        y: 2,
        width: this.right + END - x,
        height: this.height - 2,
        rx: 4,
        fill,
      }),
      isDeadEnd && this.text(String(length), this.right + 4, 12, tone),
      this.text(label, this.right + 10, isDeadEnd ? this.height - 4 - ROW / 2 : 12, tone),
    );
  }

  /** A triangle for each trigger, and its window up to a bar at the deadline. */
  private windows(name: string, marks: readonly Mark[], middle: number): Content {
    const accent = this.palette('accent');
    const { length, loopStart } = this.timeline;
    const drawn = marks.map(({ trigger, deadline, window }) => {
      const start = this.xOf(trigger) + 4;
      const isDueAtEnd = deadline === length && loopStart === undefined;
      const isBeyond = deadline >= length && !isDueAtEnd;
      const end = deadline >= length ? this.right + END - 6 : this.xOf(deadline + 1) - 4;
      const tip = isBeyond ? 'm-5 -4l5 4l-5 4' : `m0 ${-SWING}v${2 * SWING}`;
      const line = { stroke: accent, 'stroke-width': 1.5, fill: 'none' };
      const demand = window === 'within' ? 'its response is due by' : 'its response must last to';
      return element(
        'g',
        {},
        element('title', {}, `${name} fires at tick ${trigger}; ${demand} tick ${deadline}.`),
        element('path', {
          d: `M${start} ${middle}H${end}`,
          ...line,
          'stroke-dasharray': window === 'within' ? '4 3' : undefined,
        }),
        element('path', { d: `M${end} ${middle}${tip}`, ...line }),
        element('path', { d: `M${start} ${middle - 6}l10 6l-10 6z`, fill: accent }),
      );
    });
    return [this.text(name, 0, middle, { fill: accent, 'font-weight': 600 }), drawn];
  }

  private wave({ signal, changes, isInvolved }: Wave, middle: number): Content {
    const spans = changes
      .map(([tick, value], at) => ({
        value,
        from: this.xOf(tick),
        to: this.xOf(changes[at + 1]?.[0] ?? Infinity),
      }))
      .filter(({ from, to }) => to > from);
    const stroke = this.palette(isInvolved ? 'channel' : 'text-faint');
    const line = { stroke, 'stroke-width': 1.5, 'stroke-linejoin': 'round', fill: 'none' };
    const levelOf = (value: SignalValue): number => middle + (value ? -SWING : SWING);
    const label = this.text(signal, 0, middle, {
      fill: this.palette(isInvolved ? 'text' : 'text-muted'),
    });
    if (typeof changes[0]![1] === 'boolean') {
      const d = spans.map(
        ({ value, from, to }, at) => `${at ? 'L' : 'M'}${from} ${levelOf(value)}H${to}`,
      );
      const highs = spans.map(({ value, from, to }) =>
        value ? `M${from} ${levelOf(true)}H${to}v${2 * SWING}H${from}z` : '',
      );
      return [
        label,
        element('path', { d: highs.join(''), fill: stroke, 'fill-opacity': 0.14 }),
        element('path', { d: d.join(''), ...line }),
      ];
    }
    const cells = spans.map(({ value, from, to }) => {
      const d = `M${from} ${middle}l3 ${-SWING - 1}H${to - 3}L${to} ${middle}l-3 ${SWING + 1}H${from + 3}z`;
      const fits = textWidth(String(value), FONT_SIZE) + 8 < to - from;
      const centred = { fill: this.palette('text'), 'text-anchor': 'middle' };
      const shown = this.text(fits ? String(value) : '…', (from + to) / 2, middle, centred);
      return element(
        'g',
        {},
        element('title', {}, `${signal} = ${value}`),
        element('path', { d, ...line }),
        shown,
      );
    });
    return [label, cells];
  }

  private gap({ left, right }: Column): Content {
    const box = { x: left + 1, y: HEAD, width: right - left - 2, height: this.height - HEAD };
    const centred = { fill: this.palette('text-muted'), 'text-anchor': 'middle' };
    return [
      element('rect', { ...box, fill: this.palette('surface') }),
      this.text('…', (left + right) / 2, (HEAD + this.height) / 2, centred),
    ];
  }

  private xOf(tick: number): number {
    return this.columns.find((column) => column.tick >= tick)?.left ?? this.right;
  }

  private text(text: string, x: number, middle: number, attributes: Attributes): Element {
    return element('text', { x, y: middle + 4, ...attributes }, text);
  }
}
