import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { pathTo } from '@core/contract/instance-path';
import type { Positions } from '@core/diagram/pipelines';
import { arraysToChooseFrom, buildDiagram } from '@core/diagram/build-diagram';
import type { Diagram } from '@core/diagram/diagram';
import type { Rect } from '@core/diagram/geometry';
import { annotate } from '@core/diagram/labels';
import { completeLayout } from '@core/diagram/complete-layout';
import { fitBlocks } from '@core/diagram/crowding';
import { layoutChangeOf, storedPositions } from '@core/diagram/place-blocks';
import { Reading } from '@core/diagram/reading';
import { Retyping } from '@core/diagram/retyping';
import { buildScene, type Scene } from '@core/diagram/scene';
import { unresolvedIn } from '@core/diagram/unresolved';
import type { Layout } from '@core/layout/layout';
import type { Component } from '@core/model/model';
import { usePins } from '../explore/pins';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useWorkspace } from '../stores/workspace';

/** The open level as a picture, with the solver's answer for it. */
export const useDrawing = defineStore('drawing', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const check = useCheck();
  const pins = usePins();
  /** For each component, its arrays that show every element. */
  const expanded = shallowRef<ReadonlyMap<string, ReadonlySet<string>>>(new Map());
  /** Where the blocks are that the pointer holds. */
  const carried = shallowRef<Positions>(new Map());
  /** The part of the diagram that is on screen. */
  const view = shallowRef<Rect>();
  const scene = shallowRef<Scene>();
  /** The blocks that have less room than they would take. */
  const cramped = shallowRef<readonly string[]>([]);
  const expandedAtFirst = new Map<string, ReadonlySet<string>>();
  let retyping = new Retyping();
  let fitted: { whole: Diagram; layout: Layout; diagram: Diagram } | undefined;

  const diagram = computed(() => {
    const { component, configuration } = level;
    if (!component) return undefined;
    return buildDiagram(
      compiled.model!,
      component,
      configuration,
      expandedIn(component),
      unresolvedIn(compiled.good!, component.name),
    );
  });

  const solved = computed(() => {
    const answer = check.levelAt(level.path);
    return answer?.component === level.component?.name ? answer : undefined;
  });
  /** Absent on a tab that the solver did not elect: its values belong to another design. */
  const reading = computed(() => {
    const answer = solved.value;
    if (!answer || (level.configuration ?? answer.configuration) !== answer.configuration) return;
    return new Reading(
      answer,
      (below) => check.stateAt(pathTo(level.path, below)),
      (step) => pins.valueAt(pathTo(level.path, step)) !== undefined,
    );
  });
  const drawn = computed(() => scene.value?.diagram);
  const annotations = computed(
    () => drawn.value && annotate(drawn.value, reading.value, !check.isBehindModel),
  );

  watch(
    () => workspace.id,
    () => {
      retyping = new Retyping();
      expanded.value = new Map();
      expandedAtFirst.clear();
      scene.value = view.value = undefined;
    },
    { flush: 'sync' },
  );
  watch([diagram, () => workspace.layout, carried, () => compiled.revision], redraw, {
    immediate: true,
  });

  function redraw(): void {
    const [next, last] = [diagram.value, scene.value];
    if (!next) return void (scene.value = undefined);
    workspace.place(retyping.follow(compiled.model!, workspace.layout));
    // A rename has moved the position ahead of the model, which is about to follow.
    const isIncomplete = storedPositions(next, workspace.layout).size < next.blocks.size;
    if (isIncomplete && !compiled.isCurrent && last && next === fitted?.whole) return;

    const isSameLevel = last?.diagram.component.name === next.component.name;
    if (isIncomplete) {
      const shown = isSameLevel ? view.value : undefined;
      workspace.place(completeLayout(compiled.model!, next, workspace.layout, shown));
    }
    const { layout } = workspace;
    const stored = storedPositions(next, layout);
    // A drag changes no shape until it ends.
    if (fitted?.whole !== next || fitted.layout !== layout) {
      const fit = fitBlocks(next, stored);
      fitted = { whole: next, layout, diagram: fit.diagram };
      cramped.value = fit.cramped;
    }
    const positions = new Map([...stored, ...carried.value]);
    scene.value = buildScene(fitted.diagram, positions, isSameLevel ? last : undefined);
  }

  /** One step in the history, which changes no text. */
  function move(label: string, positions: Positions, run?: string): void {
    workspace.apply({ label, layout: layoutChangeOf(drawn.value!, positions), run });
  }

  function expandedIn(component: Component): ReadonlySet<string> {
    const { name } = component;
    if (!expandedAtFirst.has(name)) expandedAtFirst.set(name, arraysToChooseFrom(component));
    return expanded.value.get(name) ?? expandedAtFirst.get(name)!;
  }

  function toggleArray(member: string): void {
    const { name } = level.component!;
    const members = new Set(drawn.value!.expanded);
    if (!members.delete(member)) members.add(member);
    expanded.value = new Map(expanded.value).set(name, members);
  }

  return {
    ...{ diagram: drawn, wholeDiagram: diagram, scene, cramped, solved, reading, annotations },
    ...{ carried, view, move, toggleArray },
  };
});
