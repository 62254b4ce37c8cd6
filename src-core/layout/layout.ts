export interface Position {
  readonly x: number;
  readonly y: number;
}

/** What a position belongs to. */
export interface Place {
  readonly component: string;
  /** Absent for a member that is shared, or that stands alike in every configuration. */
  readonly configuration?: string;
  readonly member: string;
}

export interface Placement extends Place {
  /** Absent to forget the position. */
  readonly position?: Position;
}

export type LayoutChange = readonly Placement[];

/** Where blocks stand. Immutable; it may hold places that the text does not have just now. */
export class Layout {
  static readonly empty = new Layout(new Map());

  private constructor(private readonly entries: ReadonlyMap<string, Placement>) {}

  get placements(): Placement[] {
    return [...this.entries.values()];
  }

  positionOf(place: Place): Position | undefined {
    return this.entries.get(keyOf(place))?.position;
  }

  apply(change: LayoutChange): Layout {
    if (change.length === 0) return this;
    const entries = new Map(this.entries);
    for (const { component, configuration, member, position } of change) {
      const place = { component, configuration, member };
      if (!position) entries.delete(keyOf(place));
      else entries.set(keyOf(place), { ...place, position: { x: position.x, y: position.y } });
    }
    return new Layout(entries);
  }

  /** The change that undoes `change` once it has been applied to this layout. */
  invert(change: LayoutChange): LayoutChange {
    return change.map((placement) => ({ ...placement, position: this.positionOf(placement) }));
  }

  /** The change that turns this layout into `other`. */
  changeTo(other: Layout): LayoutChange {
    const gone = this.placements.filter((place) => !other.positionOf(place));
    const moved = other.placements.filter((place) => {
      const here = this.positionOf(place);
      return here?.x !== place.position?.x || here?.y !== place.position?.y;
    });
    return [...gone.map((place) => ({ ...place, position: undefined })), ...moved];
  }

  /**
   * The change that lets positions follow a rename: every place that matches `from` gets the
   * names in `to`, as in `rename({ component: 'Rig', member: 'cam' }, { member: 'eye' })`.
   */
  rename(from: Partial<Place>, to: Partial<Place>): LayoutChange {
    const parts = Object.keys(from) as (keyof Place)[];
    const matching = this.placements.filter((place) =>
      parts.every((part) => place[part] === from[part]),
    );
    return [
      ...matching.map((place) => ({ ...place, position: undefined })),
      ...matching.map((place) => ({ ...place, ...to })),
    ];
  }
}

export function keyOf({ component, configuration = '', member }: Place): string {
  return `${component} ${configuration} ${member}`;
}
