import {
  and,
  compare,
  equal,
  implies,
  not,
  numeral,
  or,
  type Term,
  TRUE,
  truth,
} from '../../smt/term';
import { meets } from './demand';
import type { EncodedInstance } from './encoded-instance';
import type { Knowledge } from './knowledge';
import type { Tools } from './translate';

/** Says that a stub is as its witness has it. */
export function followsWitness(stub: EncodedInstance, { codes }: Tools): Term {
  const { configuration, values } = stub.stub!;
  const facts: Term[] = [];
  for (const { among, term } of stub.presences.values()) {
    facts.push(equal(term, truth(among.includes(configuration))));
  }
  for (const [key, term] of stub.values) {
    const value = values.get(key);
    if (value !== undefined) facts.push(equal(term, codes.encode(value)));
  }
  return implies(stub.present, and(facts));
}

/**
 * Holds a stub to what is known of its component and no more. Gives a term saying that each of its
 * numbers is at one of its bounds, which is where a witness is likeliest.
 */
export function loosen(stub: EncodedInstance, knowledge: Knowledge, tools: Tools): Term {
  const { script } = tools;
  const { component, present, values, presences } = stub;
  for (const demand of knowledge.refuted(component)) {
    script.assert(implies(present, not(and(demand.map((part) => meets(stub, part, tools))))));
  }
  script.want(present);
  for (const { term } of presences.values()) script.want(term);

  const atEnds = [...values].map(([key, term]) => {
    const { low, high } = knowledge.boundsOf(component).get(key) ?? {};
    script.want(term);
    // As with a type's range, an absent value does no harm within these.
    if (low) script.assert(compare(numeral(low), '<=', term));
    if (high) script.assert(compare(term, '<=', numeral(high)));
    const ends = [low, high].flatMap((end) => (end ? [equal(term, numeral(end))] : []));
    return ends.length > 0 ? or(ends) : TRUE;
  });
  return implies(present, and(atEnds));
}
