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
  const read = readLayout(stored);
  return read instanceof Layout ? read : undefined;
}

/** The layout, or why there is none. */
export function readLayout(stored: string): Layout | { fault: string } {
  let data: unknown;
  try {
    data = JSON.parse(normalizeText(stored));
  } catch (error) {
    return { fault: `it is not JSON (${(error as Error).message})` };
  }
  const read = layoutFile.safeParse(data);
  if (read.success) {
    return Layout.empty.apply(
      read.data.positions.map(({ x, y, ...place }) => ({ ...place, position: { x, y } })),
    );
  }
  const path = z.core.toDotPath(read.error.issues[0]!.path);
  if (path === 'version') return { fault: 'its version is not 1, the one that this release reads' };
  return { fault: `${path || 'its content'} is missing or of the wrong type` };
}

/** Sorted, with one position a line, so that moving a block changes one line. */
export function printLayout(layout: Layout): string {
  const lines = layout.placements
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .map(({ position, ...place }) => `\n    ${JSON.stringify({ ...place, ...position })}`);
  return `{\n  "version": 1,\n  "positions": [${lines.join(',')}\n  ]\n}\n`;
}
