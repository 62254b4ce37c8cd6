import type { Expression } from '@core/model/expression';
import type { Component, Member, Model } from '@core/model/model';
import type { Value } from '@core/model/value';
import type { ValueType } from '@core/model/value-type';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { Script } from '../../smt/script';
import { not, type Term, TRUE } from '../../smt/term';
import { EncodedInstance } from '../consistency/encoded-instance';
import { Ledger } from '../consistency/ledger';
import { Reaches } from '../consistency/reach';
import { Translator } from '../consistency/translate';
import { ValueCodes } from '../consistency/value-codes';
import { negation } from '../explore/predicates';

export type Values = ReadonlyMap<string, Value>;

const NO_BODY = { declarations: [], statements: [], objectives: [] };

/**
 * The signals at one tick, as the properties of a component. Predicates over them then mean
 * exactly what they mean in a design, to the evaluator and to the solver.
 */
export class SignalSpace {
  readonly model: Model;
  readonly component: Component;

  constructor(readonly types: ReadonlyMap<string, ValueType>) {
    const members = new Map<string, Member>();
    for (const [name, type] of types)
      members.set(name, { kind: 'value', role: 'signal', name, type, presence: 'always' });
    const configurations = [{ name: 'default', ...NO_BODY }];
    const kind = { isSystem: false, isClosed: false };
    this.component = { name: '', ...kind, members, shared: NO_BODY, configurations };
    const components = new Map([['', this.component]]);
    this.model = { entry: '', components, portTypes: new Map(), origins: new Map() };
  }

  /** It reads `values` as they are when it is asked. */
  evaluator(values: Values): Evaluator {
    const witness = { component: '', configuration: 0, values, children: new Map(), links: [] };
    return new Evaluator(new Instance(this.model, witness));
  }
}

/** One query about the signals at one tick. */
export class SignalEncoder {
  readonly script = new Script();
  private readonly codes = new ValueCodes(this.script);
  private readonly instance: EncodedInstance;
  private readonly translator: Translator;

  constructor(private readonly space: SignalSpace) {
    const { model, component } = space;
    const { script, codes } = this;
    const surroundings = { script, codes, components: model.components };
    const ledger = new Ledger(model, script, codes, new Reaches(model), false);
    this.instance = new EncodedInstance(surroundings, component, TRUE, undefined);
    this.translator = new Translator({ model, script, codes, ledger }, this.instance, -1);
  }

  /** A new symbol that implies the predicate. */
  guard(predicate: Expression): Term {
    const symbol = this.script.declare('Bool', () => 'guard');
    this.translator.require(symbol, predicate);
    return symbol;
  }

  /** A new symbol that equals the predicate. */
  truth(predicate: Expression): Term {
    const symbol = this.guard(predicate);
    this.translator.require(not(symbol), negation(predicate));
    return symbol;
  }

  /** Asks for the signals encoded so far; gives the means to read them from an answer. */
  wantSignals(): (answer: Parameters<Script['valuation']>[0]) => [string, Value][] {
    const { script, codes, instance, space } = this;
    for (const term of instance.values.values()) script.want(term);
    return (answer) =>
      [...instance.values].map(([signal, term]) => [
        signal,
        codes.decode(script.valuation(answer)(term), space.types.get(signal)!),
      ]);
  }
}
