import type { Comparator, ExpressionSyntax, MembershipSyntax } from '../syntax/ast';
import { type Fix, replacement } from '../syntax/problem';
import type { CheckContext } from './check-context';
import { checkValue, describeSort, junction } from './check-expression';
import { checkNumeric } from './check-number';
import { slotOfPath } from './check-path';
import { constant, type Expression } from './expression';
import { isUntyped, type Slot } from './outline';
import { unknownName } from './report';
import { areEqual, exactText } from './value';
import {
  compareValues,
  type Enumeration,
  isEnumeration,
  isNumeric,
  orderText,
  type Sort,
} from './value-type';

interface Side {
  readonly syntax: ExpressionSyntax;
  readonly checked: Expression;
}

export function checkComparison(
  context: CheckContext,
  leftSyntax: ExpressionSyntax,
  comparator: Comparator,
  rightSyntax: ExpressionSyntax,
): Expression | undefined {
  const [first, second] = [checkSide(context, leftSyntax), checkSide(context, rightSyntax)];
  if (!first || !second || !areComparable(context, first, comparator, second)) return undefined;
  const [left, right] = [first.checked, second.checked];
  const enumeration = enumerationOf(context, left, right);
  if (comparator !== '=' && comparator !== '!=') {
    const fault = orderFault(left.sort, right.sort, enumeration);
    if (fault)
      return context.report('type-mismatch', fault, { from: leftSyntax.from, to: rightSyntax.to });
  }
  if (left.kind === 'constant' && right.kind === 'constant') {
    return constant(compareValues(left.value, comparator, right.value, enumeration));
  }
  return { kind: 'compare', sort: 'boolean', comparator, left, right, enumeration };
}

export function checkMembership(
  context: CheckContext,
  syntax: MembershipSyntax,
): Expression | undefined {
  if (syntax.kind === 'within') return checkWithin(context, syntax);
  const first = checkSide(context, syntax.subject);
  const others = syntax.operands.map((operand) => checkSide(context, operand));
  if (!first || !others.every((other) => other && areComparable(context, first, '=', other)))
    return undefined;
  const subject = first.checked;
  const operands = others.map((other) => other!.checked);
  if (subject.kind === 'constant' && operands.every((operand) => operand.kind === 'constant')) {
    return constant(operands.some(({ value }) => areEqual(value, subject.value)));
  }
  return { kind: 'among', sort: 'boolean', subject, operands };
}

function checkWithin(
  context: CheckContext,
  { subject, operands }: MembershipSyntax,
): Expression | undefined {
  const [low, high] = operands as [ExpressionSyntax, ExpressionSyntax];
  if (!checkNumeric(context, subject)) return undefined;
  const above = checkComparison(context, subject, '>=', low);
  const below = checkComparison(context, subject, '<=', high);
  return above && below && junction('all', [above, below]);
}

function checkSide(context: CheckContext, syntax: ExpressionSyntax): Side | undefined {
  const checked = checkValue(context, syntax);
  return checked && { syntax, checked };
}

/** Checks a value that is to be stored in a variable of this sort, which `target` names. */
export function checkAssigned(
  context: CheckContext,
  target: ExpressionSyntax,
  sort: Sort,
  syntax: ExpressionSyntax,
): Expression | undefined {
  const value = checkSide(context, syntax);
  const variable: Side = { syntax: target, checked: { kind: 'field', sort, field: '' } };
  if (!value || !areComparable(context, variable, '=', value)) return undefined;
  if (sort !== 'integer' || value.checked.sort !== 'real') return value.checked;
  const message = "The variable is an integer, but this may be fractional. To divide, use 'div'.";
  return context.report('type-mismatch', message, syntax);
}

function areComparable(
  context: CheckContext,
  left: Side,
  comparator: Comparator,
  right: Side,
): boolean | undefined {
  const [one, other] = [left.checked.sort, right.checked.sort];
  if (isNumeric(one) && isNumeric(other)) {
    if (comparator !== '=' || one === other) return true;
    return one === 'integer'
      ? fitsInteger(context, left, right)
      : fitsInteger(context, right, left);
  }
  if (one === other) return true;
  if (one === 'literal' && isEnumeration(other)) return isListed(context, left, other);
  if (other === 'literal' && isEnumeration(one)) return isListed(context, right, one);
  if (isEnumeration(one) && isEnumeration(other)) {
    const { literals } = other;
    if (
      one.literals.length === literals.length &&
      one.literals.every((name) => literals.includes(name))
    )
      return true;
  }
  const message = `Cannot compare ${describeSort(one)} with ${describeSort(other)}.`;
  const fix = declareAs(context, left, other) ?? declareAs(context, right, one);
  const advice = fix ? ' A value with no type is an integer.' : '';
  return context.report(
    'type-mismatch',
    message + advice,
    { from: left.syntax.from, to: right.syntax.to },
    fix,
  );
}

function fitsInteger(
  context: CheckContext,
  member: Side,
  { checked, syntax }: Side,
): boolean | undefined {
  // Under a quantifier, one element's fraction need not be a mistake.
  if (checked.kind !== 'constant' || context.scope.binder) return true;
  const slot = slotOfSide(context, member);
  if (!slot) return true;
  const changes = slot.declarations.flatMap(({ type }) =>
    type ? [{ from: type.base.from, to: type.base.to, insert: 'real', owner: slot.owner }] : [],
  );
  const name = slot.name || slot.owner;
  const message = `'${name}' is an integer, so it is never ${exactText(checked.value)}. Declare it ': real'.`;
  const fix = changes.length > 0 ? { title: `Declare '${name}' as real`, changes } : undefined;
  return context.report('needs-real', message, syntax, fix);
}

function isListed(
  context: CheckContext,
  { checked, syntax }: Side,
  { literals }: Enumeration,
): boolean | undefined {
  const text = checked.kind === 'constant' ? String(checked.value) : '';
  if (literals.includes(text)) return true;
  const message = `'${text}' is not one of ${literals.join(', ')}.`;
  const report: typeof context.report = (_, ...rest) => context.report('type-mismatch', ...rest);
  return unknownName(report, { text, from: syntax.from, to: syntax.to }, message, literals);
}

function declareAs(context: CheckContext, side: Side, wanted: Sort): Fix | undefined {
  const slot = wanted === 'boolean' ? slotOfSide(context, side) : undefined;
  if (!slot || !isUntyped(slot) || slot.declared) return undefined;
  const changes = slot.declarations.map(({ name: { to } }) => ({
    ...replacement({ from: to, to }, ' : boolean').changes[0]!,
    owner: slot.owner,
  }));
  return { title: `Declare '${slot.name}' as boolean`, changes };
}

function slotOfSide(context: CheckContext, { syntax, checked }: Side): Slot | undefined {
  if (syntax.kind === 'parenthesized')
    return slotOfSide(context, { syntax: syntax.operand, checked });
  return syntax.kind === 'path' ? slotOfPath(context, syntax) : undefined;
}

function enumerationOf(
  context: CheckContext,
  left: Expression,
  right: Expression,
): Enumeration | undefined {
  if (isEnumeration(left.sort)) return left.sort;
  if (isEnumeration(right.sort)) return right.sort;
  if (left.sort !== 'literal' || left.kind !== 'constant' || right.kind !== 'constant')
    return undefined;
  const listing = context.scope.definitions.literals.get(left.value as string) ?? [];
  const common = listing.filter(({ literals }) => literals.includes(right.value as string));
  return new Set(common.map(orderText)).size === 1 ? common[0] : undefined;
}

function orderFault(
  left: Sort,
  right: Sort,
  enumeration: Enumeration | undefined,
): string | undefined {
  if (left === 'string') return "Strings have only '=', '!=' and 'in'.";
  if (!enumeration)
    return left === 'literal' ? 'These literals have no one order in common.' : undefined;
  if (!enumeration.above)
    return "This enumeration has no order. Give it one with 'ordered by a < b'.";
  const differ =
    isEnumeration(left) &&
    isEnumeration(right) &&
    left !== right &&
    orderText(left) !== orderText(right);
  return differ ? 'These two enumerations are ordered differently.' : undefined;
}
