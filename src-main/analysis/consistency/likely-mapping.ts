import { fieldKey } from '@core/model/expression';
import { and, not, type Term } from '../../smt/term';
import type { Encoding } from './encoding';
import { type Interval, Intervals, meet } from './intervals';
import type { Knowledge } from './knowledge';
import type { Mapping, Port } from './ledger';
import { pack } from './packing';

/** A solver soon tries every mapping of fewer. */
const LEAST_CHOOSERS = 12;

/**
 * Rules out all links by choice but those of one packing, in which each consumer takes its least
 * and each provider offers its most. A solver may never find a tight packing by itself.
 */
export function likelyMapping(
  { ledger, script }: Encoding,
  knowledge: Knowledge,
): Term | undefined {
  const hard = ledger.mappings.filter(
    ({ consumers }) =>
      [...consumers.values()].filter((links) => links.size > 1).length >= LEAST_CHOOSERS,
  );
  if (hard.length === 0) return undefined;
  const intervals = new Intervals(script.assertions, script.definitions);
  function boundsOf({ owner, key: port }: Port, field: string): Interval {
    const key = fieldKey(port, field);
    return meet(intervals.of(owner.values.get(key)!), knowledge.boundsOf(owner.component).get(key));
  }
  const packed = hard.flatMap((mapping) => packedLinks(mapping, boundsOf) ?? []);
  return packed.length > 0 ? and(packed) : undefined;
}

function packedLinks(
  { fields, consumers }: Mapping,
  boundsOf: (port: Port, field: string) => Interval,
): Term | undefined {
  const providers = [...new Set([...consumers.values()].flatMap((links) => [...links.keys()]))];
  const bins = new Map(providers.map((provider, at) => [provider, at]));
  const items = [...consumers].map(([consumer, links]) => ({
    sizes: fields.map((field) => Math.max(0, boundsOf(consumer, field).low?.valueOf() ?? 0)),
    bins: [...links.keys()].map((provider) => bins.get(provider)!),
  }));
  const capacities = providers.map((provider) =>
    fields.map((field) => Math.max(0, boundsOf(provider, field).high?.valueOf() ?? Infinity)),
  );
  const places = pack(items, capacities);
  if (!places) return undefined;
  const unmade = [...consumers.values()].flatMap((links, at) =>
    [...links].flatMap(([provider, made]) => (bins.get(provider) === places[at] ? [] : not(made))),
  );
  return and(unmade);
}
