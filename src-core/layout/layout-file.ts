import { z } from 'zod';
import { withExtension } from '../contract/file-id';
import { normalizeText } from '../text/line-endings';
import { keyOf, Layout } from './layout';

const layoutFile = z.object({
  version: z.literal(1),
  positions: z.array(
    z.object({
      component: z.string(),
      configuration: z.string().optional(),
      member: z.string(),
      x: z.number(),
      y: z.number(),
    }),
  ),
});

export function layoutFileOf(model: string): string {
  return withExtension(model, 'layout.json');
}

/** Nothing if the file is damaged or of a later version. */
export function parseLayout(stored: string): Layout | undefined {
  try {
    const { positions } = layoutFile.parse(JSON.parse(normalizeText(stored)));
    return Layout.empty.apply(
      positions.map(({ x, y, ...place }) => ({ ...place, position: { x, y } })),
    );
  } catch {
    return undefined;
  }
}

/** Sorted, with one position a line, so that moving a block changes one line. */
export function printLayout(layout: Layout): string {
  const lines = layout.placements
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .map(({ position, ...place }) => `\n    ${JSON.stringify({ ...place, ...position })}`);
  return `{\n  "version": 1,\n  "positions": [${lines.join(',')}\n  ]\n}\n`;
}
