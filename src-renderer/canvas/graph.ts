import cytoscape, {
  type Core,
  type ElementDefinition,
  type SingularElementReturnValue,
} from 'cytoscape';
import { centreOf, type Point } from '@core/diagram/geometry';
import { toneOf } from '@core/diagram/labels';
import type { Route } from '@core/diagram/route-wire';
import type { Scene } from '@core/diagram/scene';
import { drawOnDemand } from './draw-on-demand';
import { graphStyle } from './graph-style';

export const ZOOM = { min: 0.05, max: 3 } as const;

/** A node or edge, with what it was last drawn from. */
interface Drawn {
  readonly element: SingularElementReturnValue;
  readonly kind: string;
  shape: object;
}

/** Keeps Cytoscape's elements in step with a scene, touching only those that differ. */
export class Graph {
  readonly cy: Core;
  private readonly drawn = new Map<string, Drawn>();
  private readonly marked = new Map<string, ReadonlySet<string>>();

  constructor(container: HTMLElement) {
    drawOnDemand();
    this.cy = cytoscape({
      container,
      style: graphStyle(),
      layout: { name: 'preset' },
      minZoom: ZOOM.min,
      maxZoom: ZOOM.max,
      // The layout and the selection are the workspace's; Cytoscape only reports the pointer.
      autoungrabify: true,
      autounselectify: true,
    });
  }

  restyle(): void {
    this.cy.style(graphStyle());
  }

  show(scene: Scene | undefined): void {
    const wanted = new Map(scene && [...partsOf(scene)].map((part) => [part.id, part]));
    this.cy.batch(() => {
      const gone = [...this.drawn].filter(([id, { kind }]) => wanted.get(id)?.kind !== kind);
      this.cy.collection(gone.map(([, { element }]) => element) as never).remove();
      // Edges go with their nodes.
      for (const [id, { element }] of gone.length > 0 ? this.drawn : []) {
        if (element.removed()) this.drawn.delete(id);
      }

      const added: Part[] = [];
      for (const part of wanted.values()) {
        const known = this.drawn.get(part.id);
        if (!known) added.push(part);
        else if (known.shape !== part.shape) this.reshape(known, part);
      }
      if (added.length > 0) this.add(added);
    });
  }

  /** Gives exactly these elements the class. */
  mark(name: string, ids: Iterable<string>): void {
    const [before, after] = [this.marked.get(name) ?? new Set<string>(), new Set(ids)];
    this.marked.set(name, after);
    this.cy.batch(() => {
      for (const id of before) if (!after.has(id)) this.drawn.get(id)?.element.removeClass(name);
      for (const id of after) if (!before.has(id)) this.drawn.get(id)?.element.addClass(name);
    });
  }

  /** Where a point of the window lies in the diagram. */
  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.cy.container()!.getBoundingClientRect();
    const [pan, zoom] = [this.cy.pan(), this.cy.zoom()];
    return { x: (clientX - left - pan.x) / zoom, y: (clientY - top - pan.y) / zoom };
  }

  windowPointOf({ x, y }: Point): { clientX: number; clientY: number } {
    const { left, top } = this.cy.container()!.getBoundingClientRect();
    const [pan, zoom] = [this.cy.pan(), this.cy.zoom()];
    return { clientX: left + pan.x + x * zoom, clientY: top + pan.y + y * zoom };
  }

  private reshape(known: Drawn, part: Part): void {
    const { position, data } = part.define();
    known.shape = part.shape;
    if (position) known.element.position(position);
    if (!position || 'width' in data) known.element.data(data);
  }

  private add(parts: readonly Part[]): void {
    const marks = [...this.marked];
    this.cy.add(
      parts.map(({ id, kind, define }) => {
        const { position, data } = define();
        const own = marks.filter(([, ids]) => ids.has(id)).map(([name]) => name);
        return {
          position,
          data: { ...data, id: graphId(id), key: id },
          classes: [kind, ...own].join(' '),
        };
      }),
    );
    for (const { id, kind, shape } of parts) {
      this.drawn.set(id, { element: this.cy.getElementById(graphId(id)) as never, kind, shape });
    }
  }
}

interface Part {
  readonly id: string;
  /** Its classes. */
  readonly kind: string;
  /** The same object for as long as its geometry is the same. */
  readonly shape: object;
  define(): Pick<ElementDefinition, 'position' | 'data'>;
}

function* partsOf({ diagram, blocks, ports, routes }: Scene): Generator<Part> {
  for (const [id, shape] of blocks) {
    const { width, height } = shape;
    yield {
      id,
      kind: 'block',
      shape,
      define: () => ({ position: centreOf(shape), data: { width, height } }),
    };
  }
  for (const [id, shape] of ports) {
    const port = diagram.ports.get(id)!;
    const kind = `port ${toneOf(port)} ${port.member.direction}${port.below ? ' deep' : ''}`;
    yield { id, kind, shape, define: () => ({ position: { ...shape }, data: {} }) };
  }
  for (const [id, shape] of routes) {
    const { provider, consumer, isBudget, links } = diagram.wires.get(id)!;
    const kind = [
      isBudget ? 'budget' : 'channel',
      shape.length > 2 ? 'bent' : 'straight',
      links.length > 1 ? 'several' : 'single',
    ].join(' ');
    const ends = { source: graphId(provider), target: graphId(consumer) };
    yield { id, kind, shape, define: () => ({ data: { ...ends, ...bendsOf(shape) } }) };
  }
}

/** Cytoscape gives a bend as a share of the line between the ends, and a distance from it. */
function bendsOf(route: Route): { weights: number[]; distances: number[] } {
  const [from, to] = [route[0]!, route.at(-1)!];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bends = route.slice(1, -1).map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  return {
    weights: bends.map(({ x, y }) => (x * dx + y * dy) / length ** 2),
    distances: bends.map(({ x, y }) => (y * dx - x * dy) / length),
  };
}

/** Cytoscape keeps ids in plain objects, where `__proto__` is not a name. */
function graphId(id: string): string {
  return `:${id}`;
}
