import { defineStore } from 'pinia';
import { computed, reactive, watch } from 'vue';
import { pathTo, readStep, stepsOf } from '@core/contract/instance-path';
import {
  ELEMENTS_AT_ONCE,
  instanceRows,
  tabsHolding,
  wayTo,
  type InstanceRow,
} from '../panels/instance-rows';
import type { Selected } from '../workspace/selected';
import { useCheck } from './check';
import { useLevel } from './level';
import { useModel } from './model';
import { useSelection } from './selection';
import { useView, type Pane } from './view';
import { useWorkspace } from './workspace';

/** The rows that the instance tree and the configurations table both show. */
export const useInstances = defineStore('instances', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const check = useCheck();
  const selection = useSelection();
  const view = useView();
  const expanded = reactive(new Set(['']));
  const shownElements = reactive(new Map<string, number>());

  const shownOf = (path: string): number => shownElements.get(path) ?? ELEMENTS_AT_ONCE;
  const rows = computed(() => {
    const unfolding = { isExpanded: (path: string) => expanded.has(path), shownOf };
    return level.root
      ? instanceRows(compiled.model!, level.root, { ...unfolding, levelAt: check.levelAt })
      : [];
  });

  watch([() => workspace.id, () => level.root?.name], () => {
    expanded.clear();
    expanded.add('');
    shownElements.clear();
  });
  watch(
    () => level.path,
    () => level.trail.forEach(({ path }) => expanded.add(path)),
  );

  function toggle({ path, hasParts }: InstanceRow): void {
    if (hasParts && !expanded.delete(path)) expanded.add(path);
  }

  function isSelected(row: InstanceRow): boolean {
    return !row.more && (row.parent?.path ?? '') === level.path && selection.has(selectedOf(row));
  }

  /** Selects its block, in the diagram of its parent. */
  function select(row: InstanceRow, pane: Pane): void {
    if (row.more) return;
    const isOnLevel = (row.parent?.path ?? '') === level.path;
    const tabs = tabsHolding(row);
    const isOnTab = tabs.length === 0 || tabs.includes(level.configuration ?? '');
    const elected = tabs.find((tab) => tab === row.parent?.state?.configuration);
    if (!isOnLevel || !isOnTab) level.go(wayTo(row).slice(0, -1), elected ?? tabs[0]);
    selection.select([selectedOf(row)], pane);
  }

  /** Unfolds the tree down to the instance, and selects it. */
  function reveal(path: string, pane: Pane): void {
    stepsOf(path).reduce((above, step) => {
      const { member, index = 0 } = readStep(step);
      const array = pathTo(above, member);
      expanded.add(above);
      if (index >= shownOf(array)) shownElements.set(array, index + 1);
      return pathTo(above, step);
    }, '');
    const row = rows.value.find((it) => it.path === path);
    if (row) select(row, pane);
  }

  /** Shows its own diagram, on the given tab or else the elected one. */
  function open(row: InstanceRow, pane: Pane, tab = row.state?.configuration): void {
    if (row.more) return void shownElements.set(row.path, 2 * shownOf(row.path));
    level.go(wayTo(row), tab);
    view.show('canvas');
    const { name } = row.component;
    const item: Selected = level.configuration
      ? { kind: 'configuration', component: name, name: level.configuration }
      : { kind: 'declaration', name };
    selection.select([item], pane);
  }

  function selectedOf(row: InstanceRow): Selected {
    const { parent, member, index, component } = row;
    if (!parent || !member) return { kind: 'declaration', name: component.name };
    const configuration = tabsHolding(row).find((tab) => tab === level.configuration);
    return {
      kind: 'member',
      component: parent.component.name,
      configuration,
      name: member.name,
      index,
    };
  }

  return { rows, toggle, isSelected, select, reveal, open };
});
