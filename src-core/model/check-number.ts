import Fraction from 'fraction.js';
import { LIMITS } from '../limits';
import type { ArithmeticSyntax, CallSyntax, ExpressionSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import type { CheckContext } from './check-context';
import { checkValue, describeSort } from './check-expression';
import { checkUsed } from './check-link';
import { type Aggregate, type Constant, constant, type Expression } from './expression';
import { unknownName } from './report';
import { calculate, ZERO } from './value';
import { isNumeric } from './value-type';

export const FUNCTIONS = ['sum', 'min', 'max', 'abs', 'used', 'linked'];

const TOO_LARGE = 10n ** BigInt(LIMITS.numberDigits);
const SMALL_NUMBERS = new Map<string, Constant>();

/** Gives nothing past the limit on digits. */
export function readNumber(text: string): Fraction | undefined {
  const [, whole = '', decimals = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(
    text,
  )!;
  const shift = Number(exponent) - decimals.length;
  if (Math.max(whole.length + decimals.length + Math.max(shift, 0), -shift) > LIMITS.numberDigits) {
    return undefined;
  }
  const [digits, scale] = [BigInt(whole + decimals), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? new Fraction(digits, scale) : new Fraction(digits * scale);
}

export function checkNumber(
  context: CheckContext,
  syntax: Span & { text: string },
): Expression | undefined {
  const known = SMALL_NUMBERS.get(syntax.text);
  if (known) return known;
  const number = limited(context, readNumber(syntax.text), syntax);
  if (number && syntax.text.length <= 4) SMALL_NUMBERS.set(syntax.text, number);
  return number;
}

export function checkNumeric(
  context: CheckContext,
  syntax: ExpressionSyntax,
): Expression | undefined {
  const operand = checkValue(context, syntax);
  if (!operand || isNumeric(operand.sort)) return operand;
  return context.report(
    'type-mismatch',
    `Expected a number, but this is ${describeSort(operand.sort)}.`,
    syntax,
  );
}

export function checkArithmetic(
  context: CheckContext,
  syntax: ArithmeticSyntax,
): Expression | undefined {
  const checked = syntax.operands.map((operand) => checkNumeric(context, operand));
  if (checked.includes(undefined)) return undefined;
  const operands = checked as Expression[];
  const { operators } = syntax;
  let { sort } = operands[0]!;
  let folded = numberIn(operands[0]!);
  let foldedUpTo: [number, Expression] = [0, operands[0]!];

  for (const [at, operator] of operators.entries()) {
    const right = operands[at + 1]!;
    if ((operator === 'div' || operator === '%') && (sort === 'real' || right.sort === 'real')) {
      const culprit =
        sort === 'real'
          ? { from: syntax.from, to: syntax.operands[at]!.to }
          : syntax.operands[at + 1]!;
      return context.report(
        'type-mismatch',
        `'${operator}' takes integers, but this is a real.`,
        culprit,
      );
    }
    if (operator === '/' || right.sort === 'real') sort = 'real';
    const rightNumber = numberIn(right);
    folded = folded && rightNumber && calculate(folded, operator, rightNumber);
    if (!folded) continue;
    const result = limited(context, folded, syntax);
    if (!result) return undefined;
    foldedUpTo = [at + 1, result];
    sort = result.sort;
  }
  const [count, first] = foldedUpTo;
  if (count === 0) return { kind: 'arithmetic', sort, operators, operands };
  if (count === operators.length) return first;
  const rest = [first, ...operands.slice(count + 1)];
  return { kind: 'arithmetic', sort, operators: operators.slice(count), operands: rest };
}

export function checkSign(
  context: CheckContext,
  kind: 'negate' | 'abs',
  syntax: ExpressionSyntax,
): Expression | undefined {
  const operand = checkNumeric(context, syntax);
  const number = operand && numberIn(operand);
  if (number) return constant(kind === 'abs' ? number.abs() : number.neg());
  return operand && { kind, sort: operand.sort, operand };
}

export function checkCall(context: CheckContext, syntax: CallSyntax): Expression | undefined {
  const { name, operands } = syntax;
  const { text } = name;
  if (text === 'sum' || text === 'min' || text === 'max')
    return checkAggregate(context, text, operands);
  if (text !== 'abs' && text !== 'used') {
    return unknownName(context.report, name, `Unknown function '${text}'.`, FUNCTIONS);
  }
  if (operands.length !== 1)
    return context.report('type-mismatch', `'${text}' takes one argument.`, syntax);
  return text === 'abs' ? checkSign(context, text, operands[0]!) : checkUsed(context, operands[0]!);
}

function checkAggregate(
  context: CheckContext,
  kind: Aggregate['kind'],
  syntaxes: readonly ExpressionSyntax[],
): Expression | undefined {
  const lists = syntaxes.map((syntax) =>
    context.spreadOut(syntax, () => checkNumeric(context, syntax)),
  );
  if (lists.includes(undefined)) return undefined;
  const operands = (lists as Expression[][]).flat();
  if (operands.every(numberIn) && (kind === 'sum' || operands.length > 0)) {
    const numbers = operands.map(numberIn) as Fraction[];
    if (kind === 'sum') return constant(numbers.reduce((sum, number) => sum.add(number), ZERO));
    return constant(
      numbers.reduce((best, number) => (number.lt(best) === (kind === 'min') ? number : best)),
    );
  }
  return {
    kind,
    sort: operands.some(({ sort }) => sort === 'real') ? 'real' : 'integer',
    operands,
  };
}

function numberIn(expression: Expression): Fraction | undefined {
  return expression.kind === 'constant' ? (expression.value as Fraction) : undefined;
}

function limited(
  context: CheckContext,
  number: Fraction | undefined,
  span: Span,
): Constant | undefined {
  if (number && number.n < TOO_LARGE && number.d <= TOO_LARGE) return constant(number);
  return context.report('limit', `A number has at most ${LIMITS.numberDigits} digits.`, span);
}
