import { exactOf, type Exact, fractionOf } from '@core/model/exact';
import type { Valuation } from '../../smt/script';
import { numberIn, type Term } from '../../smt/term';
import { Circuit } from './circuit';
import { compute, type Gate, type Operator } from './gate';
import type { Unknowns } from './unknowns';
import type { Variables } from './variables';

/** Turns terms into gates, once every symbol that matters is a function of the choices. */
export class Wiring {
  readonly circuit = new Circuit();
  readonly optionCounts: number[] = [];
  private readonly gates = new Map<Term, Gate>();
  private readonly tidied = new Map<Gate, Gate>();

  constructor(
    private readonly unknowns: Unknowns,
    private readonly variables: Variables,
  ) {
    for (const symbol of new Set([...variables.inOrder, ...unknowns.choices.keys()])) {
      const options = unknowns.choices.get(symbol)?.map(({ constant }) => exactOf(constant!));
      if (!options) continue;
      this.gates.set(symbol, this.circuit.table(this.optionCounts.length, options));
      this.optionCounts.push(options.length);
    }
  }

  gate(term: Term): Gate {
    const draft = this.draft(term);
    if (draft.operator !== 'sum') return draft;
    if (!this.tidied.has(draft)) this.tidied.set(draft, this.circuit.sum([[1, draft]]));
    return this.tidied.get(draft)!;
  }

  /** Has the term's value, though sums that are alike may not yet be one gate. */
  draft(term: Term): Gate {
    if (!this.gates.has(term)) this.gates.set(term, this.build(term));
    return this.gates.get(term)!;
  }

  valuation(options: readonly number[]): Valuation {
    const computed = new Map<Gate, Exact>();
    const valueOf = (gate: Gate): Exact => {
      if (gate.inputs.length === 0) return gate.numbers[options[gate.step] ?? 0]!;
      if (!computed.has(gate))
        computed.set(
          gate,
          compute(gate.operator as Operator, gate.inputs.map(valueOf), gate.numbers),
        );
      return computed.get(gate)!;
    };
    for (const symbol of this.unknowns.settled) valueOf(this.draft(symbol));
    return (term) => {
      const value = valueOf(this.draft(term));
      return term.sort === 'Bool' ? value !== 0 : fractionOf(value);
    };
  }

  private build(term: Term): Gate {
    const { circuit } = this;
    if (term.constant !== undefined) return circuit.constant(exactOf(term.constant));
    const { operator, operands } = term;
    if (!operands) {
      return this.draft(this.unknowns.definitions.get(term) ?? this.variables.anyValue(term));
    }
    const factor = operator === '*' ? numberIn(operands[0]!) : undefined;
    if (factor) return circuit.roughSum([[exactOf(factor), this.draft(operands[1]!)]]);
    if (operator === 'to_real' || (operator === 'max' && operands.length === 1))
      return this.draft(operands[0]!);
    if (operator === '+' || operator === '-') {
      const sign = operator === '+' ? 1 : -1;
      return circuit.roughSum(operands.map((operand) => [sign, this.draft(operand)]));
    }

    const inputs = operands.map((operand) => this.gate(operand));
    const [first, second] = inputs as [Gate, Gate];
    switch (operator) {
      case '*':
        return this.product(first, second);
      case '/':
        return this.quotient(first, second);
      case 'div':
        return this.euclidean(first, second);
      case 'to_int':
        return circuit.apply('floor', inputs);
      case 'not':
        return this.not(first);
      case 'and':
        return circuit.extreme('min', inputs);
      case 'or':
      case 'max':
        return circuit.extreme('max', inputs);
      case '=>':
        return circuit.extreme('max', [this.not(first), second]);
      case 'ite':
        return this.branch(first, second, inputs[2]!);
      default:
        return circuit.compare(first, operator as '<' | '<=' | '=', second);
    }
  }

  private not(gate: Gate): Gate {
    return this.circuit.sum([
      [1, this.circuit.constant(1)],
      [-1, gate],
    ]);
  }

  private product(left: Gate, right: Gate): Gate {
    const [factor, other] = right.step < 0 ? [right, left] : [left, right];
    return factor.step < 0
      ? this.circuit.sum([[factor.low, other]])
      : this.circuit.apply('product', [left, right]);
  }

  /** The inverse of a divisor that one choice fixes is a table, even where it may be zero. */
  private quotient(dividend: Gate, divisor: Gate): Gate {
    return this.product(
      dividend,
      this.circuit.apply('quotient', [this.circuit.constant(1), divisor]),
    );
  }

  private euclidean(dividend: Gate, divisor: Gate): Gate {
    const { circuit } = this;
    const isNegative = circuit.compare(divisor, '<', circuit.constant(0));
    const sign = circuit.apply('if', [isNegative, circuit.constant(-1), circuit.constant(1)]);
    return this.product(
      sign,
      circuit.apply('floor', [this.product(sign, this.quotient(dividend, divisor))]),
    );
  }

  /** `min` and `max` arrive as branches, which would hide the direction of their use. */
  private branch(condition: Gate, then: Gate, otherwise: Gate): Gate {
    const { circuit } = this;
    if (condition.operator === '<') {
      if (condition === circuit.compare(then, '<', otherwise))
        return circuit.extreme('min', [then, otherwise]);
      if (condition === circuit.compare(otherwise, '<', then))
        return circuit.extreme('max', [then, otherwise]);
    }
    return circuit.apply('if', [condition, then, otherwise]);
  }
}
