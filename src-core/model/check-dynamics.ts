import type { MemberSyntax, Name } from '../syntax/ast';
import { checkBehavior } from './check-behavior';
import type { CheckContext } from './check-context';
import { checkInteraction, checkNever } from './check-interaction';
import { checkRequirement, checkTick } from './check-requirement';
import type { Dynamics } from './dynamics';

const KINDS = new Set(['tick', 'requirement', 'behavior', 'interaction', 'never']);
const BEHAVIOR_KINDS = new Set(['location', 'final', 'edge']);

/** Gives nothing for a body that does not speak of time. */
export function checkDynamics(
  context: CheckContext,
  syntaxes: readonly MemberSyntax[],
): Dynamics | undefined {
  const own = syntaxes.filter(isDynamic);
  if (own.length === 0) return undefined;
  const { component, configuration } = context.scope;
  reportRepeats(context, configuration === undefined ? [] : component!.shared.members, own);
  for (const syntax of own) {
    if (BEHAVIOR_KINDS.has(syntax.kind) || (syntax.kind === 'property' && syntax.role === 'var'))
      context.report('misplaced', "This belongs inside 'behavior { … }'.", syntax);
  }

  const checkEach = <Kind extends MemberSyntax['kind'], Result>(
    kind: Kind,
    check: (context: CheckContext, syntax: MemberSyntax & { kind: Kind }) => Result | undefined,
  ): Result[] =>
    own.flatMap((syntax) => {
      const result =
        syntax.kind === kind && check(context, syntax as typeof syntax & { kind: Kind });
      context.subject = 'design';
      return result ? [result] : [];
    });
  return {
    signals: checkEach('property', (_, { name }) => {
      const member = component!.members.get(name.text);
      return member?.kind === 'value' ? member : undefined;
    }),
    tick: checkEach('tick', checkTick)[0],
    requirements: checkEach('requirement', checkRequirement),
    behavior: checkEach('behavior', checkBehavior)[0],
    interactions: checkEach('interaction', checkInteraction),
    nevers: checkEach('never', checkNever),
  };
}

function isDynamic(syntax: MemberSyntax): boolean {
  if (syntax.kind === 'property') return syntax.role === 'signal' || syntax.role === 'var';
  return KINDS.has(syntax.kind) || BEHAVIOR_KINDS.has(syntax.kind);
}

/** Each kind has names of its own, and a component has one tick and one behaviour at a time. */
function reportRepeats(
  context: CheckContext,
  shared: readonly MemberSyntax[],
  own: readonly MemberSyntax[],
): void {
  const nameOf = (syntax: MemberSyntax): Name | undefined =>
    'name' in syntax ? syntax.name : undefined;
  const describe = (syntax: MemberSyntax): string => {
    const name = nameOf(syntax);
    const article = syntax.kind === 'interaction' ? 'an' : 'a';
    return name ? `${article} ${syntax.kind} '${name.text}'` : `a '${syntax.kind}'`;
  };
  const outside = new Set(shared.filter(({ kind }) => KINDS.has(kind)).map(describe));
  const seen = new Set<string>();
  for (const syntax of own.filter(({ kind }) => KINDS.has(kind))) {
    const what = describe(syntax);
    const keyword = { from: syntax.from, to: syntax.from + syntax.kind.length };
    const where = outside.has(what) ? ' outside the configurations' : '';
    if (where || seen.has(what))
      context.report(
        'duplicate-name',
        `There is already ${what}${where}.`,
        nameOf(syntax) ?? keyword,
      );
    seen.add(what);
  }
}
