import type Fraction from 'fraction.js';
import type { ExpressionSyntax, Name, PropertySyntax, TypeSyntax } from '../syntax/ast';
import { replacement } from '../syntax/problem';
import { checkConstant } from './check-expression';
import type { Definitions } from './definitions';
import { declareEnumeration, orderEnumeration } from './enumeration';
import { didYouMean, type Report, unknownName } from './report';
import { isEnumeration, isNumeric, type ValueType } from './value-type';

export const BUILT_IN_TYPES = ['integer', 'real', 'boolean', 'string'] as const;

/** What other languages call them. */
const FOREIGN_TYPES = new Map(
  Object.entries({
    int: 'integer',
    long: 'integer',
    float: 'real',
    double: 'real',
    number: 'real',
    bool: 'boolean',
  }),
);

export function checkType(
  syntax: TypeSyntax,
  definitions: Definitions,
  report: Report,
  mayBeAdditive: boolean,
): ValueType | undefined {
  const type = checkBase(syntax.base, definitions, report);
  const { ordering } = syntax;
  if (!type || !ordering) return type;
  if (ordering.kind === 'additive') {
    if (!isNumeric(type.sort)) report('type-mismatch', 'Only a number can be additive.', ordering);
    else if (!mayBeAdditive)
      report('misplaced', 'Only a field of a budget can be additive.', ordering);
    else return { ...type, ordering: 'additive' };
    return type;
  }
  const direction = ordering.kind === 'chains' ? '<=' : ordering.kind;
  if (isEnumeration(type.sort)) {
    return { sort: orderEnumeration(type.sort, ordering, report), ordering: direction };
  }
  if (ordering.kind === 'chains') {
    report('type-mismatch', "Only an enumeration is ordered by pairs; use '<=' or '>='.", ordering);
  } else if (type.sort === 'string' && direction !== '=') {
    report('type-mismatch', 'Strings have no order.', ordering);
  }
  return { ...type, ordering: direction };
}

/** No equation gives a signal or a variable its type, so it must be written. */
export function isWellDeclared(
  { role, name, type, initialiser }: PropertySyntax,
  report: Report,
): boolean | undefined {
  if (role !== 'signal' && role !== 'var') return true;
  const what = role === 'var' ? 'variable' : 'signal';
  if (!type) {
    const usual = role === 'var' ? 'integer' : 'boolean';
    const fix = replacement({ from: name.to, to: name.to }, ` : ${usual}`, `Declare it ${usual}`);
    const message = `A ${what} needs a type, as in '${role} ${name.text} : ${usual}'.`;
    return report('type-mismatch', message, name, fix);
  }
  if (role === 'signal' && initialiser) {
    const message = "A signal has no initial value. Constrain it with 'requirement' or 'assume'.";
    return report('misplaced', message, initialiser);
  }
  if (role === 'var' && !initialiser)
    return report('type-mismatch', "A variable needs an initial value after '='.", name);
  return true;
}

/** For a size or an end of a range. */
export function checkWholeConstant(
  syntax: ExpressionSyntax,
  what: string,
  definitions: Definitions,
  report: Report,
): Fraction | undefined {
  const checked = checkConstant(syntax, definitions, report);
  if (!checked || checked.sort === 'integer') return checked?.value as Fraction | undefined;
  return report('type-mismatch', `${what} must be a whole number.`, syntax);
}

function checkBase(
  base: TypeSyntax['base'],
  definitions: Definitions,
  report: Report,
): ValueType | undefined {
  if (base.kind === 'name') return namedType(base, definitions, report);
  if (base.kind === 'enumeration') {
    return { sort: declareEnumeration(base.literals, report), ordering: '=' };
  }
  const [low, high] = [base.low, base.high].map((end) =>
    checkWholeConstant(end, "An end of a type's range", definitions, report),
  );
  return low && high && { sort: 'integer', range: { low, high }, ordering: '=' };
}

function namedType(name: Name, definitions: Definitions, report: Report): ValueType | undefined {
  const kind = definitions.kindOf(name.text);
  if (kind === 'typedef') return definitions.portType(name.text)?.fields.get('')?.declared;
  const sort = BUILT_IN_TYPES.find((builtIn) => builtIn === name.text);
  if (sort) return { sort, ordering: '=' };
  if (kind)
    return report('type-mismatch', `'${name.text}' is a ${kind}, not a type of values.`, name);
  const message = `Unknown type '${name.text}'.`;
  const meant = FOREIGN_TYPES.get(name.text.toLowerCase());
  if (meant) return didYouMean(report, name, message, meant);
  return unknownName(report, name, message, [...BUILT_IN_TYPES, ...definitions.namesOf('typedef')]);
}
