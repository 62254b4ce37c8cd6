import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Item } from '@core/edits/item';
import { defaultRoots } from '@core/model/model';
import { findInstance, followTrail, outermost, type Descent } from '../workspace/trail';
import { useModel } from './model';
import { useWorkspace } from './workspace';

/**
 * What the diagram shows: one configuration of one instance below the root that is checked.
 * Choices are kept by name, so one that is being retyped returns when its name does.
 */
export const useLevel = defineStore('level', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const chosenRoot = shallowRef('');
  const descents = shallowRef<readonly Descent[]>([]);
  const chosenTab = shallowRef<string>();

  /** The entry file's systems or, with none, its components. */
  const roots = computed(() => (compiled.model ? defaultRoots(compiled.model) : []));
  /** The root that a model opens on. */
  const home = computed(() => outermost(roots.value));
  const root = computed(() => compiled.model?.components.get(chosenRoot.value) ?? home.value);

  /** The root first, the open instance last; empty while the model has no component. */
  const trail = computed(() =>
    root.value ? followTrail(compiled.model!, root.value, descents.value) : [],
  );
  const component = computed(() => trail.value.at(-1)?.component);
  const path = computed(() => trail.value.at(-1)?.path ?? '');
  /** The open tab; absent for `shared`. */
  const configuration = computed(
    () =>
      component.value?.configurations.find(({ name, span }) => span && name === chosenTab.value)
        ?.name,
  );
  /** The open tab, as something that can be selected. */
  const item = computed((): Item | undefined => {
    const [owner, name] = [component.value?.name, configuration.value];
    if (owner === undefined) return undefined;
    if (name === undefined) return { kind: 'declaration', name: owner };
    return { kind: 'configuration', component: owner, name };
  });

  watch(
    () => workspace.id,
    () => openRoot(''),
    { flush: 'sync' },
  );

  function go(way: readonly Descent[], tab?: string): void {
    // A sketch has only the top level right.
    if (!compiled.compilation && (way.length > 0 || chosenRoot.value)) compiled.refresh();
    descents.value = way;
    chosenTab.value = tab;
  }

  function wayTo(depth: number): Descent[] {
    return trail.value
      .slice(1, depth + 1)
      .map(({ step, component }) => ({ step, component: component.name }));
  }

  function enter(descent: Descent, tab?: string): void {
    go([...wayTo(Infinity), descent], tab);
  }

  /** To `trail[depth]`, on the tab that holds the instance that is left. */
  function leave(depth = trail.value.length - 2): void {
    const [parent, child] = depth < 0 ? [] : trail.value.slice(depth);
    if (!parent || !child) return;
    const member = parent.component.members.get(child.step.replace(/\[.*/, ''));
    const presence =
      member?.kind === 'subcomponent' && member.alternatives.get(child.component.name);
    const index = typeof presence === 'object' ? presence[0]! : -1;
    go(wayTo(depth), parent.component.configurations[index]?.name);
  }

  function openTab(name: string | undefined): void {
    chosenTab.value = name;
  }

  function openRoot(name: string): void {
    chosenRoot.value = name;
    go([]);
  }

  /** Shows an instance of the component; one that no root holds becomes the root itself. */
  function openDefinition(name: string, tab?: string): void {
    compiled.refresh();
    if (component.value?.name === name) return openTab(tab);
    for (const candidate of [root.value, home.value]) {
      const way = candidate && findInstance(compiled.model!, candidate.name, name);
      if (!way) continue;
      if (candidate !== root.value) chosenRoot.value = candidate.name;
      return go(way, tab);
    }
    chosenRoot.value = name;
    go([], tab);
  }

  /** Keeps the level open when a component, or a member or configuration of `owner`, is renamed. */
  function followRename(from: string, to: string, owner?: string): void {
    const owners = trail.value.map((crumb) => crumb.component.name);
    if (owner === undefined && root.value?.name === from) chosenRoot.value = to;
    if (owner === component.value?.name && chosenTab.value === from) chosenTab.value = to;
    descents.value = descents.value.map(({ step, component }, depth) => ({
      step:
        owner === owners[depth] ? step.replace(/^[^[]*/, (old) => (old === from ? to : old)) : step,
      component: owner === undefined && component === from ? to : component,
    }));
  }

  return {
    ...{ roots, home, root, trail, component, path, configuration, item },
    ...{ go, enter, leave, openTab, openRoot, openDefinition, followRename },
  };
});
