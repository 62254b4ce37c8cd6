import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { ConflictEntry } from '@core/contract/conflict';
import { conflictMarks } from '@core/diagram/conflict-marks';
import { useDrawing } from '../canvas/drawing';
import { useLevel } from '../stores/level';
import { useConflict } from './conflict-store';

/** The conflict, as far as the open level shows it. */
export const useConflictMarks = defineStore('conflict-marks', () => {
  const store = useConflict();
  const drawing = useDrawing();
  const level = useLevel();

  function idsOf(isWanted: (entry: ConflictEntry) => boolean): Set<string> {
    const { diagram } = drawing;
    const entries = store.conflict?.groups.flatMap((group) => group.entries.filter(isWanted));
    return diagram && entries ? conflictMarks(diagram, level.path, entries) : new Set();
  }
  const ids = computed(() => idsOf(() => true));
  const picked = computed(() => idsOf((entry) => entry === store.picked));
  /** The open component's tabs that hold a statement of the conflict; `undefined` is `shared`. */
  const tabs = computed(() => {
    const own = store.conflict?.groups.filter(
      ({ component }) => component === level.component?.name,
    );
    return new Set(own?.map(({ configuration }) => configuration));
  });

  return { ids, picked, tabs };
});
