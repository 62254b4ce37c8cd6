import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api';
import type { Point, Rect, Size } from '../../diagram/geometry';
import { groupBy } from '../../group-by';
import { textWidth, truncate } from '../../diagram/text-width';
import type { Machine } from './machines';

export const LINE_HEIGHT = 14;
const LOCATION_HEIGHT = 28;
const LOOP_OPENING = 1.4;
const CLAUSE_ROOM = 190;
const FONT = { location: 13, event: 12, clause: 11 };
/** Past this many arrows, the finer placement takes seconds. */
const MOST_REFINED = 80;

/** All edges from one location to another. */
export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly isStep: boolean;
  readonly edges: readonly number[];
  readonly captions: readonly Caption[];
}

/** What is written beside an arrow for one of its edges: the event, and then its clauses. */
interface Caption {
  readonly edge: number;
  readonly top: number;
  readonly lines: readonly string[];
}

/** All that the layout depends on, so that an edit elsewhere need not run it again. */
export interface MachineShape {
  readonly locations: readonly string[];
  readonly arrows: readonly Arrow[];
}

export interface MachineLayout extends Size {
  readonly locations: readonly Rect[];
  readonly arrows: readonly (Arrow & { readonly route: readonly Point[]; readonly label: Rect })[];
}

export function shapeOf({ locations, edges }: Machine): MachineShape {
  const moves = edges.flatMap(({ from, to }, edge) => from.map((one) => ({ from: one, to, edge })));
  const known = moves.filter(({ from, to }) => from >= 0 && to >= 0);
  const arrows = [...groupBy(known, ({ from, to }) => `${from} ${to}`).values()].map((alike) => {
    let bottom = 0;
    const captions = alike.map(({ edge }): Caption => {
      const { name, clauses } = edges[edge]!;
      const lines = [name, ...clauses.map((text) => truncate(text, FONT.clause, CLAUSE_ROOM))];
      const top = bottom;
      bottom += lines.length * LINE_HEIGHT + 2;
      return { edge, top, lines };
    });
    const { from, to } = alike[0]!;
    const isStep = alike.every(({ edge }) => edges[edge]!.isStep);
    return { from, to, isStep, edges: alike.map(({ edge }) => edge), captions };
  });
  return { locations: locations.map(({ name }) => name), arrows };
}

export async function layOutMachine(
  shape: MachineShape,
  layOut: (graph: ElkNode) => Promise<ElkNode>,
): Promise<MachineLayout> {
  const { width = 0, height = 0, children = [], edges = [] } = await layOut(graphOf(shape));
  const rectOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect>): Rect => {
    return { x, y, width, height };
  };
  const arrows = shape.arrows.map((arrow, at) => {
    const { sections, labels } = edges[at]!;
    const { startPoint, bendPoints = [], endPoint } = sections![0]!;
    const route = [startPoint, ...bendPoints, endPoint];
    const isLoop = arrow.from === arrow.to;
    return { ...arrow, route: isLoop ? opened(route) : route, label: rectOf(labels![0]!) };
  });
  return { width, height, locations: children.map(rectOf), arrows };
}

/** ELK's loop on the side of a location is too flat to be seen as one. */
function opened(loop: readonly Point[]): Point[] {
  const middle = (loop[0]!.y + loop.at(-1)!.y) / 2;
  return loop.map(({ x, y }) => ({ x, y: middle + (y - middle) * LOOP_OPENING }));
}

function graphOf({ locations, arrows }: MachineShape): ElkNode {
  return {
    id: 'machine',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.padding': '[top=18,left=16,bottom=12,right=24]',
      'elk.spacing.nodeNode': '30',
      'elk.spacing.edgeNode': '14',
      'elk.spacing.edgeLabel': '4',
      'elk.spacing.nodeSelfLoop': '22',
      'elk.layered.spacing.nodeNodeBetweenLayers': '8',
      'elk.layered.spacing.edgeNodeBetweenLayers': '12',
      'elk.layered.edgeLabels.sideSelection': 'ALWAYS_DOWN',
      'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
      'elk.layered.nodePlacement.strategy':
        arrows.length > MOST_REFINED ? 'BRANDES_KOEPF' : 'NETWORK_SIMPLEX',
    },
    children: locations.map((name, at) => ({
      id: `location ${at}`,
      width: Math.max(72, Math.ceil(textWidth(name, FONT.location)) + 32),
      height: LOCATION_HEIGHT,
    })),
    edges: arrows.map(edgeOf),
  };
}

function edgeOf({ from, to, captions }: Arrow, at: number): ElkExtendedEdge {
  const widths = captions.flatMap(({ lines }) =>
    lines.map((line, row) => textWidth(line, row === 0 ? FONT.event : FONT.clause)),
  );
  const { top, lines } = captions.at(-1)!;
  const size = { width: Math.max(...widths) + 6, height: top + lines.length * LINE_HEIGHT };
  return {
    id: `arrow ${at}`,
    sources: [`location ${from}`],
    targets: [`location ${to}`],
    // ELK passes over a label that has no text.
    labels: [{ text: lines[0], ...size }],
  };
}
