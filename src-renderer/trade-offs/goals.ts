import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Goal } from '@core/contract/front';
import { ObjectiveError, readObjective, writtenObjectives } from '@core/trade-offs/objectives';
import { undeterminedUnder } from '@core/warnings/rests-on';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useWorkspace } from '../stores/workspace';

/** The objectives of the root: those in its text, until others are chosen in the panel. */
export const useGoals = defineStore('goals', () => {
  const compiled = useModel();
  const level = useLevel();
  const workspace = useWorkspace();
  const chosen = shallowRef<readonly Goal[]>();
  watch([() => workspace.id, () => level.root?.name], reset);

  const written = computed<readonly Goal[]>(() => {
    if (!compiled.good || !level.root) return [];
    return writtenObjectives(compiled.good, level.root.name).map(({ goal, text }) => ({
      goal,
      text,
    }));
  });
  const list = computed(() => chosen.value ?? written.value);
  const differFromText = computed(() => !areSameGoals(list.value, written.value));
  const faults = computed(() => list.value.flatMap((goal) => faultOf(goal) ?? []));
  /** Says which undefined values the objectives rest on, if they do. */
  const doubt = computed(() => {
    const [{ good }, root] = [compiled, level.root?.name];
    if (!good?.isValid || !root || faults.value.length > 0) return undefined;
    const expressions = list.value.map((goal) => readObjective(good, root, goal).expression);
    return undeterminedUnder(good, root, expressions).note;
  });
  watch(differFromText, (differ) => differ || reset());

  function faultOf(goal: Goal): string | undefined {
    try {
      if (compiled.good && level.root) readObjective(compiled.good, level.root.name, goal);
      return undefined;
    } catch (error) {
      if (error instanceof ObjectiveError) return error.message;
      throw error;
    }
  }

  /** Adds an objective, or turns it round if it is there. */
  function choose(goal: Goal): void {
    const at = list.value.findIndex(({ text }) => text === goal.text);
    chosen.value = at < 0 ? [...list.value, goal] : list.value.with(at, goal);
  }

  function remove(goal: Goal): void {
    chosen.value = list.value.filter((other) => other !== goal);
  }

  function reset(): void {
    chosen.value = undefined;
  }

  return { list, differFromText, faults, doubt, faultOf, choose, remove, reset };
});

export function areSameGoals(first: readonly Goal[], second: readonly Goal[]): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
