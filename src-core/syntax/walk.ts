import type { ExpressionSyntax, MemberSyntax, PathSyntax } from './ast';
import type { EffectSyntax } from './dynamics-ast';

/** The expressions in a member itself, leaving out its type, size, binders and block. */
export function expressionsOfMember(member: MemberSyntax): ExpressionSyntax[] {
  return partsOf(member).filter((part) => part !== undefined);
}

/** The instance in `instance.event`; nothing for the component's own event. */
export function instanceOfEvent(path: PathSyntax): PathSyntax | undefined {
  const segments = path.segments.slice(0, -1);
  return segments.length > 0 ? { ...path, segments } : undefined;
}

function partsOf(member: MemberSyntax): (ExpressionSyntax | undefined)[] {
  switch (member.kind) {
    case 'constraint':
    case 'never':
      return [member.predicate];
    case 'objective':
      return [member.expression];
    case 'property':
      return [member.initialiser];
    case 'tick':
      return [member.duration.amount];
    case 'requirement': {
      const { trigger, held, response, within, lasting, release } = member;
      return [trigger, held?.amount, response, within?.amount, lasting?.amount, release];
    }
    case 'edge':
      return partsOfEffect(member);
    case 'interaction': {
      const events = [...member.participants, ...(member.broadcast ? [member.broadcast] : [])];
      return [...events.map(instanceOfEvent), ...partsOfEffect(member)];
    }
    default:
      return [];
  }
}

function partsOfEffect({ guard, updates }: EffectSyntax): (ExpressionSyntax | undefined)[] {
  return [guard, ...updates.flatMap(({ variable, value }) => [variable, value])];
}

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
    case 'at':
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
