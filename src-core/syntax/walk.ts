import type { ExpressionSyntax } from './ast';

/** The expressions directly inside this one, the indices of a path included. */
export function operandsOfSyntax(syntax: ExpressionSyntax): readonly ExpressionSyntax[] {
  switch (syntax.kind) {
    case 'path':
      return syntax.segments.flatMap(({ index }) => (index && index !== '...' ? [index] : []));
    case 'link':
      return [syntax.consumer, syntax.provider];
    case 'comparison':
      return [syntax.left, syntax.right];
    case 'among':
    case 'within':
      return [syntax.subject, ...syntax.operands];
    case 'configured':
      return [syntax.instance];
    case 'forall':
    case 'exists':
      return [syntax.array, syntax.body];
    case 'implies':
      return [syntax.condition, syntax.consequence];
    default:
      if ('operands' in syntax) return syntax.operands;
      return 'operand' in syntax ? [syntax.operand] : [];
  }
}
