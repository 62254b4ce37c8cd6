import type Fraction from 'fraction.js';
import type { Budget, Budgets, OpenNeed } from '@core/contract/exploration';
import type { ShownValue } from '@core/contract/solution';
import type { PortMember } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import type { Instance, PortOf } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import { FreeValues } from './free-values';
import type { Freedom } from './freedom';
import { headroomOf, loadOf, type Supply } from './supplies';
import { memberOf, pathFromRoot } from './value-at';
import type { DecideOptions } from '../consistency/decide';
import type { Settled } from './settle';
import { shownCapacity, shownValue } from './shown-value';

const MOST_INSTANCES = 5_000;

export async function budgetsOf(settled: Settled, options: DecideOptions): Promise<Budgets> {
  const { frozen } = settled;
  const { instances, isTruncated } = listInstances(frozen, MOST_INSTANCES);
  const paths = instances.map(({ path }) => path);
  const free = new FreeValues(settled, paths, options);
  const supplies = free.supplies();
  const capacities = await free.capacities(supplies);
  const loads = await free.loads(supplies);
  const headrooms = await free.headrooms(supplies);
  const values = await free.values(supplies.flatMap((it) => [it, ...it.consumers]));
  const evaluator = new Evaluator(frozen);

  const shown = (it: PortOf): ShownValue => shownValue(numberAt(it), values.get(pathFromRoot(it)));

  function budgetOf(supply: Supply): Budget {
    const path = pathFromRoot(supply);
    const load = evaluator.value(loadOf(frozen, supply)) as Fraction;
    const headroom = evaluator.value(headroomOf(frozen, supply)) as Fraction;
    const capacity = capacities.get(path);
    return {
      instance: supply.instance.path,
      field: supply.key,
      ordering: supply.ordering,
      offered: capacity ? shownCapacity(numberAt(supply), capacity) : shown(supply),
      used: shownValue(load, loads.get(path)),
      headroom: capacity
        ? roomBelow(capacity, load, loads.get(path))
        : shownValue(headroom, headrooms.get(path)),
      consumers: supply.consumers.map((it) => ({
        instance: it.instance.path,
        port: it.key.split('.')[0]!,
        amount: shown(it),
      })),
    };
  }

  // A need that is only handed on says nothing that its provider's row does not.
  const listed = supplies.filter(
    (it) => !it.isNeed || it.instance.linkedTo(it.port, 'providers').length === 0,
  );
  return { budgets: listed.map(budgetOf), openNeeds: instances.flatMap(needsOf), isTruncated };
}

function numberAt({ instance, key }: PortOf): Fraction {
  return instance.witness.values.get(key) as Fraction;
}

/** Of a delegated offer, which could grow up to its `capacity`. */
function roomBelow(capacity: Freedom, load: Fraction, loads?: Freedom): ShownValue {
  const most = capacity.kind === 'range' ? capacity.max : undefined;
  if (most?.kind === 'unbounded') return { text: 'any', exact: 'any', free: {} };
  if (!most || !('value' in most) || (loads && loads.kind !== 'range'))
    return { text: 'unknown', exact: 'unknown', free: {} };
  const least = loads && 'value' in loads.min ? loads.min.value : load;
  const room = shownValue(most.value.sub(least));
  if (!loads && most.kind === 'attained') return room;
  return { text: `≤ ${room.text}`, exact: `≤ ${room.exact}`, free: { max: room.exact } };
}

function needsOf(instance: Instance): OpenNeed[] {
  return instance.openNeeds().map((port) => {
    const { portType } = instance.component.members.get(memberOf(instance, port)) as PortMember;
    return { instance: instance.path, port, portType };
  });
}
