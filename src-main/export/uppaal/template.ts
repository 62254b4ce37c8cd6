import { type Content, element, type Element } from '@core/markup/element';

/** A timed automaton in UPPAAL's terms. Its first location is initial. */
export interface Template {
  readonly name: string;
  readonly declaration?: string;
  readonly locations: readonly Place[];
  readonly edges: readonly Edge[];
}

interface Place {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly invariant?: string;
  readonly kind?: 'urgent' | 'committed';
}

interface Edge extends Partial<Record<(typeof LABELS)[number], string>> {
  readonly source: string;
  readonly target: string;
  /** The points that it is drawn through; its labels stand at the first. */
  readonly nails: readonly (readonly [x: number, y: number])[];
}

const LABELS = ['select', 'guard', 'synchronisation', 'assignment'] as const;
const LINE = 17;

/** `index` keeps the ids of locations apart from those of other templates. */
export function templateElement(
  { name, declaration, locations, edges }: Template,
  index: number,
): Element {
  const idOf = (location: string): string =>
    `id${index * 10 + locations.findIndex((one) => one.name === location)}`;
  const places = locations.map(({ name, x, y, invariant, kind }) =>
    element(
      'location',
      { id: idOf(name), x, y },
      element('name', { x: x - 25, y: y - 2 * LINE }, name),
      invariant && element('label', { kind: 'invariant', x: x - 25, y: y + LINE }, invariant),
      kind && element(kind),
    ),
  );
  const transitions = edges.map((edge) => {
    const [x, y] = edge.nails[0]!;
    const labels = LABELS.filter((kind) => edge[kind]).map((kind, line) =>
      element('label', { kind, x: x + 8, y: y + line * LINE }, edge[kind]),
    );
    return element(
      'transition',
      {},
      element('source', { ref: idOf(edge.source) }),
      element('target', { ref: idOf(edge.target) }),
      labels,
      edge.nails.map(([x, y]) => element('nail', { x, y })),
    );
  });
  return onLines('template', [
    element('name', {}, name),
    element('declaration', {}, declaration),
    ...places,
    element('init', { ref: idOf(locations[0]!.name) }),
    ...transitions,
  ]);
}

export function onLines(tag: string, children: readonly Content[]): Element {
  return element(
    tag,
    {},
    '\n',
    children.map((child) => [child, '\n']),
  );
}
