import type { ExpressionSyntax } from '@core/syntax/ast';
import { COMPARISON_WORDS } from './wording';
import { quote, type Written } from './written';

/** A statement in words. It starts as the statement does, since names keep their case. */
export function sentenceOf(written: Written): string {
  return say(written, written.syntax, true);
}

/** `isDemand` tells "must be" from the "is" of a condition. */
function say(written: Written, syntax: ExpressionSyntax, isDemand: boolean): string {
  const text = (part: ExpressionSyntax): string => {
    const { port, scope } = written.block;
    const isField =
      port && part.kind === 'path' && scope.portType?.fields.has(quote(written, part));
    return (isField ? `${port}.` : '') + quote(written, part);
  };
  const inner = (part: ExpressionSyntax): string => say(written, part, isDemand);
  const be = isDemand ? 'must be' : 'is';

  switch (syntax.kind) {
    case 'comparison': {
      const { left, comparator, right } = syntax;
      const verb = comparator === '=' ? 'is' : be;
      return `${text(left)} ${verb} ${COMPARISON_WORDS[comparator]}${text(right)}`;
    }
    case 'among':
      return `${text(syntax.subject)} ${be} one of ${syntax.operands.map(text).join(', ')}`;
    case 'within':
      return `${text(syntax.subject)} ${be} from ${syntax.operands.map(text).join(' to ')}`;
    case 'configured':
      return `${text(syntax.instance)} ${be} configured as ${syntax.configuration.text}`;
    case 'link':
      return syntax.verb === 'runs on'
        ? `${text(syntax.provider)} must cover what ${text(syntax.consumer)} needs`
        : `${text(syntax.provider)} must give what ${text(syntax.consumer)} takes`;
    case 'forall':
    case 'exists': {
      const amount = syntax.kind === 'forall' ? 'every' : 'some';
      return `for ${amount} ${syntax.binder.text} in ${text(syntax.array)}, ${inner(syntax.body)}`;
    }
    case 'implies':
      return `if ${say(written, syntax.condition, false)}, then ${inner(syntax.consequence)}`;
    case 'all':
    case 'any': {
      const parts = syntax.operands.map((operand) =>
        operand.kind === 'all' || operand.kind === 'any' ? `(${inner(operand)})` : inner(operand),
      );
      return parts.join(syntax.kind === 'all' ? ' and ' : ', or ') || `${text(syntax)} ${be} true`;
    }
    case 'not':
      return `${text(syntax.operand)} ${be} false`;
    case 'parenthesized':
      return `(${inner(syntax.operand)})`;
    default:
      return `${text(syntax)} ${be} true`;
  }
}
