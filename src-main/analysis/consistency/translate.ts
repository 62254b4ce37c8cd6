import {
  type Aggregate,
  type Arithmetic,
  type Expression,
  fieldKey,
  makesLinks,
  type Place,
  type Step,
} from '@core/model/expression';
import { isPresentIn, type Model } from '@core/model/model';
import { divide } from '../../smt/division';
import type { Script } from '../../smt/script';
import {
  add,
  and,
  compare,
  equal,
  FALSE,
  implies,
  ite,
  multiply,
  negate,
  not,
  or,
  type Term,
  TRUE,
  ZERO,
} from '../../smt/term';
import type { EncodedInstance } from './encoded-instance';
import type { Ledger } from './ledger';
import { typeAt } from './type-at';
import type { ValueCodes } from './value-codes';

export interface Tools {
  readonly model: Model;
  readonly script: Script;
  readonly codes: ValueCodes;
  readonly ledger: Ledger;
}

/** What must hold for an operand to have a value. Aggregates forgive only absence. */
interface Provisos {
  readonly present: Term[];
  readonly defined: Term[];
}

interface Operand {
  readonly term: Term;
  readonly present: Term;
}

/** Translates the statements of one body of one instance, which hold only where that body does. */
export class Translator {
  /** The port that a port type's constraint is about. */
  port?: Place;

  constructor(
    private readonly tools: Tools,
    private readonly instance: EncodedInstance,
    /** -1 for the shared body. */
    private readonly configuration: number,
  ) {}

  /** Goes from the top down, so that a link is made exactly where all around it holds. */
  require(guard: Term, predicate: Expression): void {
    const { script, ledger } = this.tools;
    if (predicate.kind === 'all') {
      for (const operand of predicate.operands) this.require(guard, operand);
    } else if (!makesLinks(predicate)) {
      script.assert(implies(guard, this.predicate(predicate)));
    } else if (predicate.kind === 'link') {
      script.assert(
        implies(
          guard,
          and([this.presenceOf(predicate.consumer), this.presenceOf(predicate.provider)]),
        ),
      );
      ledger.make(this.instance, predicate, guard);
    } else if (predicate.kind === 'implies') {
      const applies = and([guard, this.predicate(predicate.condition)]);
      this.require(script.name(applies, this.instance.label('#condition')), predicate.consequence);
    } else if (predicate.kind === 'any') {
      const branches = predicate.operands.map((operand) => {
        if (!makesLinks(operand)) return this.predicate(operand);
        const chosen = script.declare('Bool', this.instance.label('#choice'));
        script.assert(implies(chosen, guard));
        this.require(chosen, operand);
        return chosen;
      });
      script.assert(implies(guard, or(branches)));
    }
  }

  /** The term for a number, which is required to have a value. */
  observe(expression: Expression): Term {
    const provisos: Provisos = { present: [], defined: [] };
    const term = this.term(expression, provisos);
    this.tools.script.assert(and([...provisos.present, ...provisos.defined]));
    return term;
  }

  private predicate(expression: Expression): Term {
    const provisos: Provisos = { present: [], defined: [] };
    const term = this.term(expression, provisos);
    return and([...provisos.present, ...provisos.defined, term]);
  }

  private term(expression: Expression, provisos: Provisos): Term {
    const { instance, tools } = this;
    const { codes, ledger } = tools;
    switch (expression.kind) {
      case 'constant':
        return codes.encode(expression.value);
      case 'value':
        provisos.present.push(this.presenceOf(expression));
        return this.valueAt(expression);
      case 'field':
        return this.valueAt({ ...this.port!, key: fieldKey(this.port!.key, expression.field) });
      case 'used':
        provisos.present.push(this.presenceOf(expression.port));
        return ledger.used(instance, expression.port, expression.field);
      case 'negate':
        return negate(this.term(expression.operand, provisos));
      case 'abs':
        return this.magnitude(this.term(expression.operand, provisos));
      case 'arithmetic':
        return this.arithmetic(expression, provisos);
      case 'sum':
      case 'min':
      case 'max':
        return this.aggregate(expression, provisos);
      case 'compare':
        return this.atom([expression.left, expression.right], ([left, right]) =>
          codes.compare(left!, expression.comparator, right!, expression.enumeration),
        );
      case 'among':
        return this.atom([expression.subject, ...expression.operands], ([first, ...listed]) => {
          const subject = this.named(first!);
          return or(listed.map((operand) => equal(subject, operand)));
        });
      case 'not':
        return not(this.predicate(expression.operand));
      case 'all':
        return and(expression.operands.map((operand) => this.predicate(operand)));
      case 'any':
        return or(expression.operands.map((operand) => this.predicate(operand)));
      case 'implies':
        return implies(
          this.predicate(expression.condition),
          this.predicate(expression.consequence),
        );
      case 'configured':
        return instance.follow(expression.steps).elected(expression.configuration);
      case 'present':
        return this.presenceOf(expression);
      case 'linked':
        return ledger.linked(instance, expression);
      case 'link':
        throw new Error('A link stands where the checker allows none.');
    }
  }

  private atom(operands: readonly Expression[], relate: (terms: Term[]) => Term): Term {
    const provisos: Provisos = { present: [], defined: [] };
    const relation = relate(operands.map((operand) => this.term(operand, provisos)));
    return and([...provisos.present, ...provisos.defined, relation]);
  }

  private valueAt({ steps, member, key }: Place): Term {
    const owner = this.instance.follow(steps);
    return (
      owner.values.get(key) ??
      owner.value(key, typeAt(this.tools.model, owner.component, member, key))
    );
  }

  /** True where this body's being in force already says so. */
  private presenceOf({ steps, member }: { steps: readonly Step[]; member: string }): Term {
    const { instance } = this;
    const term = instance.follow(steps).memberPresence(member);
    const [first] = steps;
    const nearest = first
      ? instance.whereDeclared(first)
      : instance.component.members.get(member)!.presence;
    const isSure =
      isPresentIn(nearest, this.configuration) &&
      (!first || term === instance.child(first).present);
    return isSure ? TRUE : term;
  }

  private arithmetic({ operators, operands }: Arithmetic, provisos: Provisos): Term {
    const [first, ...rest] = operands.map((operand) => this.term(operand, provisos));
    if (operators[0] === '+' || operators[0] === '-') {
      return add([
        first!,
        ...rest.map((term, at) => (operators[at] === '-' ? negate(term) : term)),
      ]);
    }
    return rest.reduce((left, right, at) => {
      const operator = operators[at]!;
      if (operator === '*') return multiply(left, right);
      const label = (role: string): string => this.instance.label(role)();
      const { result, isDefined } = divide(this.tools.script, left, operator, right, label);
      provisos.defined.push(isDefined);
      return result;
    }, first!);
  }

  private magnitude(operand: Term): Term {
    const term = this.named(operand);
    return ite(compare(term, '<', ZERO), negate(term), term);
  }

  private aggregate({ kind, operands }: Aggregate, provisos: Provisos): Term {
    const parts = operands.map((operand) => {
      const own: Provisos = { present: [], defined: [] };
      const term = this.term(operand, own);
      const present = this.named(and(own.present));
      provisos.defined.push(implies(present, and(own.defined)));
      return { term, present };
    });
    if (kind === 'sum') return add(parts.map(({ term, present }) => ite(present, term, ZERO)));

    const best = this.extreme(kind, parts);
    provisos.present.push(best.present);
    return best.term;
  }

  /** By halves, so that thousands of operands make no deep chain. */
  private extreme(kind: 'min' | 'max', parts: readonly Operand[]): Operand {
    if (parts.length <= 1) {
      const { term, present } = parts[0] ?? { term: ZERO, present: FALSE };
      return { term: this.named(term), present };
    }
    const half = parts.length >> 1;
    const first = this.extreme(kind, parts.slice(0, half));
    const second = this.extreme(kind, parts.slice(half));
    const [low, high] = kind === 'min' ? [second, first] : [first, second];
    const wins = and([second.present, implies(first.present, compare(low.term, '<', high.term))]);
    return {
      term: this.named(ite(wins, second.term, first.term)),
      present: this.named(or([first.present, second.present])),
    };
  }

  private named(term: Term): Term {
    return this.tools.script.name(term, this.instance.label('#term'));
  }
}
