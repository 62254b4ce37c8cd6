import { computed, type ComputedRef, shallowRef, watch } from 'vue';
import { layOutMachine, type MachineLayout, shapeOf } from '@core/behavior/view/machine-layout';
import { type Machine, machineOf } from '@core/behavior/view/machines';
import { automataBelow } from '@core/behavior/view/occupancy';
import type { Size } from '@core/diagram/geometry';
import { textWidth } from '@core/diagram/text-width';
import { layOutGraph } from '../canvas/elk';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useMachines } from './machines';
import { useShownRun } from './playback';

export const CARD = { header: 32, variable: 18, padding: 12 };
/** For the instance beside a card's name, and the value beside a variable's. */
const ASIDE_ROOM = 90;

export interface Card extends Size {
  readonly machine: Machine;
  readonly layout: MachineLayout;
  /** Its instances in the run on view. */
  readonly automata?: readonly number[];
}

/** The open level's machines, laid out; during a run, those that take part in it. */
export function useMachineCards(): ComputedRef<Card[] | undefined> {
  const compiled = useModel();
  const level = useLevel();
  const machines = useMachines();
  const run = useShownRun();
  const laidOut = shallowRef<Card[]>();
  let layouts = new Map<string, Promise<MachineLayout>>();

  watch(
    () => machines.behaviors,
    async (behaviors) => {
      const earlier = layouts;
      layouts = new Map();
      const cards = behaviors.map(async (behavior) => {
        const machine = machineOf(compiled.good!, behavior);
        const shape = shapeOf(machine);
        const key = JSON.stringify(shape);
        layouts.set(key, layouts.get(key) ?? earlier.get(key) ?? layOutMachine(shape, layOutGraph));
        return cardOf(machine, await layouts.get(key)!);
      });
      const fresh = await Promise.all(cards);
      if (behaviors === machines.behaviors) laidOut.value = fresh;
    },
    { immediate: true },
  );

  const system = computed(() => run.playback?.moment.system);
  return computed(() => {
    const running = system.value && automataBelow(system.value, level.path);
    if (!running?.size) return laidOut.value;
    return laidOut.value?.flatMap((card) => {
      const automata = running.get(card.machine.behavior.locations);
      return automata ? [{ ...card, automata }] : [];
    });
  });
}

function cardOf(machine: Machine, layout: MachineLayout): Card {
  const { component, variables } = machine;
  const names = [component, ...variables.map(({ name }) => name)];
  const lettered = Math.max(...names.map((name) => textWidth(name, 13))) + ASIDE_ROOM;
  return {
    machine,
    layout,
    width: Math.max(layout.width, lettered + CARD.padding),
    height: CARD.header + layout.height + variables.length * CARD.variable + (variables[0] ? 8 : 0),
  };
}
