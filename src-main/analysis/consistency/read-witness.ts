import type { Ends } from '@core/model/expression';
import type { Value } from '@core/model/value';
import { linkKey } from '@core/solution/evaluate';
import type { Witness } from '@core/solution/witness';
import type { Valuation } from '../../smt/script';
import type { EncodedInstance } from './encoded-instance';
import type { Encoding } from './encoding';
import { childrenIn } from './plan';
import { valuesIn } from './type-at';

/** Witnesses that hold only under the links that the instances above them made. */
export const PIERCED = new WeakSet<Witness>();

/** Gives nothing for a model that no solver could truthfully have found. */
export function readWitness(
  encoding: Encoding,
  valueOf: Valuation,
  instance: EncodedInstance = encoding.root,
): Witness | undefined {
  const { plan, component } = instance;
  if (!plan) return instance.stub;
  const configuration = [...plan.configurations].find(
    (index) => valueOf(instance.elected(index)) === true,
  );
  if (configuration === undefined) return undefined;

  const values = new Map<string, Value>();
  const children = new Map<string, Witness>();
  for (const body of [component.shared, component.configurations[configuration]!]) {
    for (const [key, type] of valuesIn(encoding.model, body)) {
      const term = instance.values.get(key);
      values.set(key, encoding.codes.decode(term && valueOf(term), type));
    }
    for (const step of childrenIn(body)) {
      const child = readWitness(encoding, valueOf, instance.child(step));
      if (!child) return undefined;
      children.set(step.key, child);
    }
  }
  const links = new Map<string, Ends>();
  for (const { link, guard } of encoding.ledger.linksOf.get(instance) ?? []) {
    if (valueOf(guard) === true) links.set(linkKey(link), link);
  }
  const witness = {
    component: component.name,
    configuration,
    values,
    children,
    links: [...links.values()],
  };
  if (plan.isPierced) PIERCED.add(witness);
  return witness;
}
