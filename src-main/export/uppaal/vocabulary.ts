import Fraction from 'fraction.js';
import {
  type Arithmetic,
  type Comparison,
  type Expression,
  operandsOf,
} from '@core/model/expression';
import { exactText, isNumber, isWhole } from '@core/model/value';
import { compareValues, isEnumeration, typeText, type ValueType } from '@core/model/value-type';
import { ExportRefusal } from '../request';

const LARGEST = 2 ** 31 - 1;
const EUCLID = `wide rest_of(wide dividend, wide divisor) {
  wide size = divisor < 0 ? -divisor : divisor;
  return (dividend % size + size) % size;
}`;

export function comment(text: string): string {
  return `// ${text.replace(/[\s\p{Cc}\\]+/gu, ' ')}`;
}

export function wholeNumber(value: number | Fraction): string {
  const number = new Fraction(value);
  if (isWhole(number) && number.abs().lte(LARGEST)) return exactText(number);
  throw new ExportRefusal(`UPPAAL has whole numbers of 32 bits, so not ${exactText(number)}.`);
}

/** Signals, literals and predicates in UPPAAL's language, whose names are ASCII. */
export class Vocabulary {
  private readonly names = new Map<string, string>();
  private readonly taken = new Set<string>();
  private readonly literals = new Set<string>();
  private divides = false;

  constructor(private readonly signals: ReadonlyMap<string, ValueType>) {
    for (const [signal, type] of signals) {
      if (isEnumeration(type.sort))
        type.sort.literals.forEach((literal) => this.literals.add(literal));
      else if (type.sort !== 'boolean' && !type.range) {
        throw new ExportRefusal(
          `UPPAAL needs finitely many values, but the signal '${signal}' is '${typeText(type)}'. Give it a range such as 0..100, or an enumeration.`,
        );
      }
    }
  }

  /** The prefix keeps it apart from UPPAAL's keywords. */
  name(prefix: string, text: string): string {
    const key = `${prefix} ${text}`;
    if (!this.names.has(key)) {
      const stem = `${prefix}_${text.replace(/\W+/g, '_')}`;
      let name = stem;
      for (let count = 2; this.taken.has(name); count++) name = `${stem}_${count}`;
      this.taken.add(name);
      this.names.set(key, name);
    }
    return this.names.get(key)!;
  }

  /** To be asked last, once all predicates are written. */
  declarations(): string[] {
    const literals = [...this.literals].map(
      (literal, code) => `const int ${this.name('L', literal)} = ${code};`,
    );
    const signals = [...this.signals].map(([signal, { sort, range }]) => {
      const name = this.name('s', signal);
      if (range) return `${this.choiceOf(signal, '').range} ${name} = ${wholeNumber(range.low)};`;
      return `${sort === 'boolean' ? 'bool' : 'int'} ${name};`;
    });
    const division = [`typedef int[${-LARGEST},${LARGEST}] wide;`, EUCLID];
    return [...literals, ...signals, ...(this.divides ? division : [])];
  }

  /** What a `select` runs over, and how the `chosen` number sets the signal. */
  choiceOf(signal: string, chosen: string): { range: string; assignment: string } {
    const { sort, range } = this.signals.get(signal)!;
    const name = this.name('s', signal);
    if (range)
      return {
        range: `int[${wholeNumber(range.low)},${wholeNumber(range.high)}]`,
        assignment: `${name} = ${chosen}`,
      };
    const values = isEnumeration(sort)
      ? sort.literals.map((one) => this.name('L', one))
      : ['false', 'true'];
    const value = values.reduceRight((rest, one, at) => `(${chosen} == ${at} ? ${one} : ${rest})`);
    return { range: `int[0,${values.length - 1}]`, assignment: `${name} = ${value}` };
  }

  text(expression: Expression): string {
    const parts = operandsOf(expression).map((operand) => this.text(operand));
    const [first = '', second] = parts;
    const joined = (operator: string, none = ''): string =>
      parts.length > 0 ? `(${parts.join(` ${operator} `)})` : none;
    switch (expression.kind) {
      case 'constant': {
        const { value } = expression;
        if (isNumber(value)) return value.s < 0n ? `(${wholeNumber(value)})` : wholeNumber(value);
        if (typeof value === 'boolean') return String(value);
        this.literals.add(value);
        return this.name('L', value);
      }
      case 'value':
        return this.name('s', expression.key);
      case 'not':
        return `!${first}`;
      case 'all':
        return joined('&&', 'true');
      case 'any':
        return joined('||', 'false');
      case 'implies':
        return `(!${first} || ${second})`;
      case 'among':
        return `(${
          parts
            .slice(1)
            .map((part) => `${first} == ${part}`)
            .join(' || ') || 'false'
        })`;
      case 'compare':
        return this.comparison(expression, first, second!);
      case 'negate':
        return `(-${first})`;
      case 'abs':
        return `(${first} < 0 ? -${first} : ${first})`;
      case 'sum':
        return joined('+', '0');
      case 'min':
      case 'max':
        return joined(expression.kind === 'min' ? '<?' : '>?');
      case 'arithmetic':
        return this.arithmetic(expression, parts);
      default:
        throw new Error(`A requirement still reads the design: ${expression.kind}.`);
    }
  }

  private comparison({ comparator, enumeration }: Comparison, left: string, right: string): string {
    // Brackets keep a leading `!` from taking in the comparison.
    const [one, other] = [left, right].map((side) => (side.startsWith('!') ? `(${side})` : side));
    if (!enumeration || comparator === '=' || comparator === '!=')
      return `(${one} ${comparator === '=' ? '==' : comparator} ${other})`;
    const { literals } = enumeration;
    const pairs = literals.flatMap((low) =>
      literals
        .filter((high) => compareValues(low, comparator, high, enumeration))
        .map((high) => `${one} == ${this.name('L', low)} && ${other} == ${this.name('L', high)}`),
    );
    return `(${pairs.join(' || ') || 'false'})`;
  }

  private arithmetic({ operators, operands }: Arithmetic, parts: readonly string[]): string {
    return operators.reduce((left, operator, at) => {
      const right = parts[at + 1]!;
      if (operator === '/')
        throw new ExportRefusal("UPPAAL has no fractions. Multiply out the '/', or use 'div'.");
      if (operator !== 'div' && operator !== '%') return `(${left} ${operator} ${right})`;
      if (operands[at + 1]!.kind !== 'constant' || right === '0')
        throw new ExportRefusal(
          `For UPPAAL, '${operator}' must divide by a constant other than 0.`,
        );
      this.divides = true;
      const rest = `rest_of(${left}, ${right})`;
      return operator === '%' ? rest : `((${left} - ${rest}) / ${right})`;
    }, parts[0]!);
  }
}
