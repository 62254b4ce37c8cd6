import type { Effort } from '../effort';
import type { Slopes, Zone } from './zone';

/** Zones of which none covers another. */
export class ZoneSet {
  zones: Zone[] = [];

  constructor(
    private readonly slopes: Slopes,
    private readonly effort: Effort,
  ) {}

  covers(zone: Zone): boolean {
    this.effort.spend(this.zones.length + 1);
    return this.zones.findLast((known) => known.covers(zone, this.slopes)) !== undefined;
  }

  /** Whether it is new. */
  add(zone: Zone): boolean {
    if (this.covers(zone)) return false;
    this.zones = [...this.zones.filter((known) => !zone.covers(known, this.slopes)), zone];
    return true;
  }
}
