import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Model } from '@core/model/model';
import { type Pin, PinError, withPins } from '@core/model/pins';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useWorkspace } from '../stores/workspace';
import type { Step } from '../workspace/history';
import { steady } from '../workspace/steady';
import { followRenames, type RootPin } from './follow-renames';

interface Held extends RootPin {
  /** The last model in which it named something, for as long as a rename may be under way. */
  readonly anchor?: Model;
}

/** What the architect tries out on top of the text. A pin that names nothing rests until it does. */
export const usePins = defineStore('pins', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const held = shallowRef<readonly Held[]>([]);
  const written = new WeakMap<Step, readonly Held[]>();

  const own = computed(() => held.value.filter(({ root }) => root === level.root?.name));
  /** Those of the open root that the check obeys. It stays the same array while they do. */
  const active = steady((): Pin[] =>
    own.value
      .filter((pin) => !faultOf(compiled.model!, pin))
      .map(({ path, value }) => ({ path, value })),
  );

  watch(
    () => workspace.id,
    () => (held.value = []),
    { flush: 'sync' },
  );
  watch(() => compiled.model, follow, { flush: 'sync' });
  workspace.onTextChange(({ cause }) => {
    const { done, undone } = workspace.history;
    const step = cause === 'undo' ? undone.at(-1) : cause === 'redo' ? done.at(-1) : undefined;
    const pins = step && written.get(step);
    if (pins) held.value = [...without(pins), ...(cause === 'undo' ? pins : [])];
  });

  function follow(model: Model | undefined): void {
    if (!model || held.value.length === 0) return;
    const isValid = compiled.good!.isValid;
    held.value = held.value.map((pin) => {
      const isLost = faultOf(model, pin) !== undefined;
      const heir = isLost && pin.anchor ? followRenames(pin, pin.anchor, model) : pin;
      if (!faultOf(model, heir)) return { ...heir, anchor: model };
      return isValid ? { ...pin, anchor: undefined } : pin;
    });
  }

  function valueAt(path: string): string | undefined {
    return active.value.find((pin) => pin.path === path)?.value;
  }

  /** Why it cannot be pinned, if it cannot. */
  function refusalOf(pin: Pin): string | undefined {
    return faultOf(compiled.model!, { ...pin, root: level.root!.name });
  }

  function set({ path, value }: Pin): void {
    remove(path);
    held.value = [...held.value, { root: level.root!.name, path, value, anchor: compiled.model }];
  }

  function remove(path: string): void {
    held.value = without(own.value.filter((pin) => pin.path === path));
  }

  function toggle(pin: Pin): void {
    if (valueAt(pin.path) === pin.value) remove(pin.path);
    else set(pin);
  }

  function clear(): void {
    held.value = without(own.value);
  }

  /** Drops the pins that the latest step wrote into the text. Undoing it brings them back. */
  function handOver(pins: readonly Pin[]): void {
    const gone = own.value.filter(({ path }) => pins.some((pin) => pin.path === path));
    written.set(workspace.history.done.at(-1)!, gone);
    held.value = without(gone);
  }

  function without(pins: readonly RootPin[]): Held[] {
    return held.value.filter(
      (it) => !pins.some((pin) => pin.root === it.root && pin.path === it.path),
    );
  }

  return { active, valueAt, refusalOf, set, remove, toggle, clear, handOver };
});

function faultOf(model: Model, pin: RootPin): string | undefined {
  if (!model.components.has(pin.root)) return `The model has no component '${pin.root}'.`;
  try {
    withPins(model, pin.root, [pin]);
    return undefined;
  } catch (error) {
    // Only a model with errors, which is never checked, makes it fail in another way.
    return error instanceof PinError ? error.message : 'The model has errors.';
  }
}
