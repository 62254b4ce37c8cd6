import { element, type Element } from '../markup/element';
import { FONT } from './block-shape';
import type { Mark, Tone } from './marks';

/** A mark as SVG, for the canvas and for exports alike. */
export function markElement(mark: Mark, colourOf: (tone: Tone) => string): Element {
  const colour = colourOf(mark.tone);
  if (mark.kind === 'bar') {
    const { x, y, width, height } = mark;
    return element('rect', { x, y, width, height, rx: height / 2, fill: colour });
  }
  if (mark.kind === 'stroke') {
    const ends = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
    return element('path', {
      d: mark.path,
      fill: 'none',
      stroke: colour,
      'stroke-width': 1.5,
      ...ends,
    });
  }
  const { x, y, size, isBold, anchor, text, aside } = mark;
  const font = { 'font-size': size, 'font-weight': isBold ? 600 : undefined };
  const muted = { 'font-size': FONT.type, 'font-weight': 400, fill: colourOf('text-muted') };
  return element(
    'text',
    { x, y, ...font, 'text-anchor': anchor, fill: colour },
    element('tspan', {}, text),
    aside && element('tspan', { dx: 6, ...muted }, aside),
  );
}
