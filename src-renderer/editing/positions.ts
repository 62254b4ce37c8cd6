import type { Outcome } from '@core/edits/outcome';
import type { Layout, LayoutChange, Placement, Position } from '@core/layout/layout';

export interface Placing {
  /** Of the instance that the gesture adds. Without one, the diagram finds it a place. */
  readonly position?: Position;
  /** Where pasted members stood, already moved clear of their originals. */
  readonly copied?: Layout;
}

/** Lets positions follow a gesture: copies stand as their originals do, a group where its parts did. */
export function positionsAfter(
  outcomes: readonly Outcome[],
  layout: Layout,
  { position, copied }: Placing,
): LayoutChange {
  return outcomes.flatMap(({ instance, heirs = [] }) => {
    const inherited = heirs.flatMap(({ from, to }) =>
      (copied ?? layout).rename(from, to).filter((placement) => placement.position),
    );
    const spot = position ?? firstOf(inherited);
    if (!instance) return inherited;
    // The layout may still know a deleted namesake, whose place another block has taken since.
    const stale = layout.rename(instance, {}).filter((placement) => !placement.position);
    return [...inherited, ...(spot ? [...stale, { ...instance, position: spot }] : [])];
  });
}

/** A spot that one of them leaves free, unlike their centre, where another block may stand. */
function firstOf(placements: readonly Placement[]): Position | undefined {
  const positions = placements.map(({ position }) => position!);
  return positions.sort((a, b) => a.y - b.y || a.x - b.x)[0];
}
