import type { ConfiguredSyntax, ExpressionSyntax, ImplicationSyntax } from '../syntax/ast';
import { checkAt } from './check-behavior';
import { checkComparison, checkMembership } from './check-comparison';
import { CheckContext } from './check-context';
import { checkLink, checkLinked } from './check-link';
import { checkArithmetic, checkCall, checkNumber, checkSign } from './check-number';
import { checkPath, checkValuePath, reportAmbiguous } from './check-path';
import { checkIndexComparison, checkQuantifier } from './check-quantifier';
import type { Definitions } from './definitions';
import { type Constant, constant, type Expression, makesLinks, TRUE } from './expression';
import { type Report, unknownName } from './report';
import { isEnumeration, type Sort } from './value-type';

// Each check gives nothing after an error, which it or an inner check has reported.

export function checkPredicate(
  context: CheckContext,
  syntax: ExpressionSyntax,
): Expression | undefined {
  context.terms++;
  switch (syntax.kind) {
    case 'parenthesized':
      return checkPredicate(context, syntax.operand);
    case 'not': {
      const operand = context.withLinks('forbidden', () => checkPredicate(context, syntax.operand));
      if (operand?.kind === 'constant') return constant(!operand.value);
      return operand && { kind: 'not', sort: 'boolean', operand };
    }
    case 'all':
    case 'any': {
      const operands = context.withLinks(
        syntax.kind === 'any' ? 'choice' : context.linkPosition,
        () => syntax.operands.map((operand) => checkPredicate(context, operand)),
      );
      return operands.includes(undefined)
        ? undefined
        : junction(syntax.kind, operands as Expression[]);
    }
    case 'implies':
      return checkImplication(context, syntax);
    default: {
      const atoms = context.spreadOut(syntax, () => checkAtom(context, syntax));
      return atoms && (atoms.length === 1 ? atoms[0] : junction('all', atoms));
    }
  }
}

/** Checks an operand of any sort. */
export function checkValue(
  context: CheckContext,
  syntax: ExpressionSyntax,
): Expression | undefined {
  context.terms++;
  switch (syntax.kind) {
    case 'path':
      return checkValuePath(context, syntax);
    case 'number':
      return checkNumber(context, syntax);
    case 'string':
      return constant(syntax.text);
    case 'boolean':
      return constant(syntax.value);
    case 'arithmetic':
      return checkArithmetic(context, syntax);
    case 'negative':
      return checkSign(context, 'negate', syntax.operand);
    case 'parenthesized':
      return checkValue(context, syntax.operand);
    case 'object':
      return context.report(
        'unsupported',
        'Object literals are not supported. Use one property per field.',
        syntax,
      );
    case 'missing':
    case 'any-size':
      return undefined;
    default:
      if (syntax.kind === 'call' && syntax.name.text !== 'linked')
        return checkCall(context, syntax);
      return context.withLinks('forbidden', () => checkPredicate(context, syntax));
  }
}

export function checkConstant(
  syntax: ExpressionSyntax,
  definitions: Definitions,
  report: Report,
): Constant | undefined {
  const checked = checkValue(new CheckContext({ definitions }, report), syntax);
  if (!checked || checked.kind === 'constant') return checked;
  return report(
    'not-constant',
    'This has no value: it divides by zero or takes the extreme of nothing.',
    syntax,
  );
}

export function junction(kind: 'all' | 'any', parts: readonly Expression[]): Expression {
  const decisive = kind === 'any';
  const operands = parts.filter((part) => part.kind !== 'constant' || part.value === decisive);
  const isDecided = operands.some((part) => part.kind === 'constant');
  // A link that need not be made may still serve a need.
  if (isDecided && !operands.some(makesLinks)) return constant(decisive);
  if (operands.length === 0) return constant(!decisive);
  return operands.length === 1 ? operands[0]! : { kind, sort: 'boolean', operands };
}

export function describeSort(sort: Sort): string {
  if (isEnumeration(sort)) return `one of ${sort.literals.join(', ')}`;
  if (sort === 'literal') return 'a literal of an enumeration';
  return sort === 'integer' ? 'an integer' : `a ${sort}`;
}

function checkAtom(context: CheckContext, syntax: ExpressionSyntax): Expression | undefined {
  switch (syntax.kind) {
    case 'comparison':
      return (
        checkIndexComparison(context, syntax) ??
        checkComparison(context, syntax.left, syntax.comparator, syntax.right)
      );
    case 'at':
      return checkAt(context, syntax);
    case 'among':
    case 'within':
      return checkMembership(context, syntax);
    case 'link':
      return checkLink(context, syntax);
    case 'configured':
      return checkConfigured(context, syntax);
    case 'forall':
    case 'exists':
      return checkQuantifier(context, syntax);
    default: {
      if (syntax.kind === 'call' && syntax.name.text === 'linked')
        return checkLinked(context, syntax);
      const value = checkValue(context, syntax);
      if (!value || value.sort === 'boolean') return value;
      const message = `Expected something that is true or false, but this is ${describeSort(value.sort)}.`;
      return context.report('type-mismatch', message, syntax);
    }
  }
}

function checkImplication(
  context: CheckContext,
  syntax: ImplicationSyntax,
): Expression | undefined {
  const condition = context.withLinks('forbidden', () => checkPredicate(context, syntax.condition));
  const check = (): Expression | undefined => checkPredicate(context, syntax.consequence);
  if (condition?.kind === 'constant' && condition.value) return check();
  if (!condition || condition.kind === 'constant') {
    context.skip(syntax, check);
    return condition && TRUE;
  }
  const consequence = context.withLinks('choice', check);
  return consequence && { kind: 'implies', sort: 'boolean', condition, consequence };
}

function checkConfigured(context: CheckContext, syntax: ConfiguredSyntax): Expression | undefined {
  const path = checkPath(context, syntax.instance);
  if (!path) return undefined;
  const { last } = path;
  if (last.kind !== 'member' || last.member.kind !== 'subcomponent') {
    return context.report(
      'type-mismatch',
      'Only a subcomponent has configurations.',
      syntax.instance,
    );
  }
  const { component } = last;
  if (component === undefined)
    return reportAmbiguous(context, syntax.instance.segments.at(-1)!, last);
  const names = context.scope.definitions
    .component(component)!
    .configurations.map(({ name }) => name);
  const { text } = syntax.configuration;
  const configuration = names.indexOf(text);
  if (configuration < 0) {
    return unknownName(
      context.report,
      syntax.configuration,
      `'${component}' has no configuration '${text}'.`,
      names,
    );
  }
  return { kind: 'configured', sort: 'boolean', steps: path.steps, configuration };
}
