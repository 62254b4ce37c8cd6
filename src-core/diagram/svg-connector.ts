import { element, type Element } from '../markup/element';
import { ENTRY_HEIGHT, type PlacedConnector } from './place-connectors';
import { roundedPath } from './rounded-path';
import { COLOURS } from './svg-colours';

export function connectorSvg({ rect, legs, entries, receivers }: PlacedConnector): Element {
  const stroke = COLOURS['text-muted'];
  const lines = legs.map(({ block, route }) => {
    const isReceiver = receivers.includes(block);
    const { x, y } = route.at(-1)!;
    const dashes = isReceiver ? '2 3' : undefined;
    return [
      element('path', { d: roundedPath(route), fill: 'none', stroke, 'stroke-dasharray': dashes }),
      element('circle', {
        cx: x,
        cy: y,
        r: 3.5,
        stroke,
        fill: isReceiver ? COLOURS.surface : stroke,
      }),
    ];
  });
  const names = entries.map(({ label }, at) => {
    const y = rect.y + 3 + at * ENTRY_HEIGHT;
    return [
      element('path', { d: `M${rect.x + 9} ${y + 9}l4-4 4 4-4 4z`, fill: stroke }),
      element('text', { x: rect.x + 22, y: y + 13, 'font-size': 12, fill: COLOURS.text }, label),
    ];
  });
  const hub = element('rect', { ...rect, rx: 12, fill: COLOURS.surface, stroke });
  return element('g', {}, lines, hub, names);
}
