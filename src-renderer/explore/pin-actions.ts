import { pathTo } from '@core/contract/instance-path';
import type { ShownValue } from '@core/contract/solution';
import { useConflict } from '../conflict/conflict-store';
import { offer, type Anchor } from '../editing/ask';
import type { InstanceRow } from '../panels/instance-rows';
import { useCheck } from '../stores/check';
import { useDialogs } from '../stores/dialogs';
import type { MenuEntry } from '../stores/popup-menu';
import { useExploration } from './exploration';
import { usePins } from './pins';
import { type Choice, standingOf } from './standing';

export function choiceAt({ path, component, state }: InstanceRow): Choice {
  return {
    names: component.configurations.filter(({ span }) => span).map(({ name }) => name),
    elected: state?.configuration,
    pinned: usePins().valueAt(path),
    possibilities: useExploration().at(path),
  };
}

/** Pins or unpins a configuration; of a dead one, asks why not. */
export function choose(row: InstanceRow, name: string): void {
  const pin = { path: row.path, value: name };
  const isDead = !useCheck().isStale && standingOf(name, choiceAt(row)) === 'dead';
  if (isDead) useConflict().whyNot(pin);
  else usePins().toggle(pin);
}

export function configurationEntries(row: InstanceRow, prefix = ''): MenuEntry[] {
  const choice = choiceAt(row);
  return choice.names.map((name) => {
    const standing = useCheck().isStale ? 'undecided' : standingOf(name, choice);
    const detail = standing === 'dead' ? 'dead: why not?' : standing;
    return {
      title: prefix + name,
      detail: standing === 'undecided' ? undefined : detail,
      isChecked: name === choice.pinned,
      run: () => choose(row, name),
    };
  });
}

export function valueEntries({ path, state }: InstanceRow, prefix = ''): MenuEntry[] {
  return (state?.values ?? []).map(([name, value]) => ({
    title: prefix + name,
    detail: value.text,
    isChecked: usePins().valueAt(pathTo(path, name)) !== undefined,
    run: () => toggleValue(pathTo(path, name), value),
  }));
}

export function offerValues(row: InstanceRow, at: Anchor): Promise<void> {
  return offer(`Pin a value of ${row.path || row.step}`, [valueEntries(row)], at);
}

/** Asks for the value to pin, starting from the one that is `shown`; a pinned one is unpinned. */
export async function toggleValue(path: string, shown?: ShownValue): Promise<void> {
  const pins = usePins();
  if (pins.valueAt(path) !== undefined) return pins.remove(path);
  const value = await useDialogs().prompt({
    title: `Pin ${path}`,
    label: shown?.free ? `Value (${shown.text})` : 'Value',
    value: shown?.free ? (shown.free.min ?? shown.free.max) : shown?.exact,
    confirm: 'Pin',
    validate: (typed) => pins.refusalOf({ path, value: typed }),
  });
  if (value) pins.set({ path, value });
}
