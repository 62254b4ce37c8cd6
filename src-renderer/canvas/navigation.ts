import { watch } from 'vue';
import { pathTo } from '@core/contract/instance-path';
import { partsIn } from '@core/diagram/complete-layout';
import type { Block } from '@core/diagram/diagram';
import type { Component } from '@core/model/model';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useSelection } from '../stores/selection';

/** Opens the block's instance, on the tab that has most to show. */
export function enterBlock({ id, count, type, component }: Block): void {
  const level = useLevel();
  if (!component) return;
  if (count === 0) return level.openDefinition(type);
  const step = count === undefined ? id : `${id}[0]`;
  const elected = useCheck().stateAt(pathTo(level.path, step))?.configuration;
  level.enter({ step, component: type }, elected ?? firstWorthShowing(component));
  useSelection().select([], 'canvas');
}

/** A model whose root has its parts in configurations does not open on an empty `shared` tab. */
export function openOnParts(): void {
  const level = useLevel();
  watch(
    () => level.root !== undefined,
    (hasRoot) => {
      if (hasRoot && !level.configuration) level.openTab(firstWorthShowing(level.component!));
    },
    { immediate: true },
  );
}

function firstWorthShowing({ shared, configurations }: Component): string | undefined {
  return partsIn(shared) > 0 ? undefined : configurations.find((one) => partsIn(one) > 0)?.name;
}
