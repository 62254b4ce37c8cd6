import Fraction from 'fraction.js';
import { isPresentIn, type Presence } from '@core/model/model';
import { isEnumeration, type ValueType } from '@core/model/value-type';
import { and, equal, FALSE, numeral, type Term, TRUE, ZERO } from '../../smt/term';
import type { EncodedInstance } from '../consistency/encoded-instance';
import type { Encoding } from '../consistency/encoding';
import { memberOf, typeOfKey } from '../consistency/type-at';
import type { Unknowns } from './unknowns';

const MOST_OPTIONS = 64;

interface Variable {
  readonly owner: EncodedInstance;
  readonly presence: Presence;
  readonly type: ValueType;
}

/** What the instance tree says about an encoding's symbols. */
export class Variables {
  /** Depth first, so that choices which belong together are made one after another. */
  readonly inOrder: Term[] = [];
  private readonly variables = new Map<Term, Variable>();
  private readonly electors = new Map<Term, EncodedInstance>();

  /** Makes each instance's election a choice. */
  constructor(
    private readonly encoding: Encoding,
    private readonly unknowns: Unknowns,
  ) {
    this.visit(encoding.root);
  }

  /** Of the given guards, some that exclude one another and of which one holds wherever the symbol matters. */
  cover(symbol: Term, guards: ReadonlyMap<Term, unknown>): Term[] | undefined {
    const covers: Term[][] = [[TRUE]];
    const variable = this.variables.get(symbol);
    let among = variable?.presence;
    for (let instance = variable?.owner; instance; instance = instance.parent) {
      const elections = [...instance.elections].filter(([index]) => isPresentIn(among!, index));
      covers.push(
        [instance.present],
        elections.map(([, term]) => term),
      );
      among = instance.parent?.whereDeclared(instance.step!);
    }
    for (const elector of new Set([...guards.keys()].map((guard) => this.electors.get(guard)))) {
      if (elector?.present === TRUE) covers.push([...elector.elections.values()]);
    }
    return covers.find((cover) => cover.every((guard) => guards.has(guard)));
  }

  /** Any value of its type, for where it is absent or nothing depends on it. */
  anyValue(symbol: Term): Term {
    const { codes } = this.encoding;
    const type = this.variables.get(symbol)?.type;
    return type
      ? codes.encode(codes.decode(undefined, type))
      : symbol.sort === 'Bool'
        ? FALSE
        : ZERO;
  }

  /** Whether nothing is demanded of it where it is absent, not even by its type. */
  isUnconfined(symbol: Term): boolean {
    const type = this.variables.get(symbol)?.type;
    return !!type && !type.range && !isEnumeration(type.sort);
  }

  /** All its values, if they are few. */
  options(symbol: Term): Term[] | undefined {
    if (symbol.sort === 'Bool') return [FALSE, TRUE];
    const { sort = 'integer', range } = this.variables.get(symbol)?.type ?? {};
    const count = range
      ? range.high.sub(range.low).valueOf() + 1
      : isEnumeration(sort)
        ? sort.literals.length
        : 0;
    if (count < 1 || count > MOST_OPTIONS) return undefined;
    if (isEnumeration(sort))
      return sort.literals.map((literal) => this.encoding.codes.encode(literal));
    return Array.from({ length: count }, (_, offset) => numeral(range!.low.add(offset)));
  }

  private visit(instance: EncodedInstance): void {
    if (instance.elections.size > 1) this.chooseElection(instance);
    for (const [key, symbol] of instance.values) {
      const { presence } = instance.component.members.get(memberOf(key))!;
      const type = typeOfKey(this.encoding.model, instance.component, key);
      this.variables.set(symbol, { owner: instance, presence, type });
      this.inOrder.push(symbol);
    }
    for (const child of instance.children.values()) this.visit(child);
  }

  private chooseElection(instance: EncodedInstance): void {
    const selector = this.encoding.script.declare('Int', instance.label('#election'));
    const options = [...instance.elections.keys()].map((index) => numeral(new Fraction(index)));
    this.unknowns.choose(selector, options);
    this.inOrder.push(selector);
    [...instance.elections.values()].forEach((elected, at) => {
      this.unknowns.define(elected, and([instance.present, equal(selector, options[at]!)]));
      this.electors.set(elected, instance);
    });
  }
}
