import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Step } from '@core/behavior/steps';
import { standingsOf } from '@core/behavior/view/standing';
import type { Moment, Timeline } from '@core/behavior/view/timeline';
import type { Instance } from '@core/solution/instance';

/** A timeline that Vue can follow. */
export class Playback {
  private readonly now;
  private readonly remarks = computed(() => standingsOf(this.moment));
  /** The automaton that its machine shows alone. */
  readonly followed = ref<number>();

  constructor(
    private readonly timeline: Timeline,
    readonly root: Instance,
    position = Infinity,
  ) {
    this.now = shallowRef(timeline.seek(position));
  }

  get moment(): Moment {
    return this.now.value;
  }

  get standings(): ReturnType<typeof standingsOf> {
    return this.remarks.value;
  }

  get isDeadlock(): boolean {
    return this.standings.some(({ kind }) => kind === 'deadlock');
  }

  seek(position: number): void {
    this.now.value = this.timeline.seek(position);
  }

  take(step: Step): void {
    this.now.value = this.timeline.take(step);
  }
}

export const useShownRun = defineStore('shown-run', () => ({
  /** How many are mounted: two, while one panel replaces another. */
  players: ref(0),
  /** The open panel's run, while it answers the present text. */
  playback: shallowRef<Playback>(),
}));
