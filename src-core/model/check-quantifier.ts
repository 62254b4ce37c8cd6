import type {
  ComparisonSyntax,
  ExpressionSyntax,
  Name,
  PathSyntax,
  QuantifierSyntax,
  SegmentSyntax,
} from '../syntax/ast';
import type { BinderArray, CheckContext } from './check-context';
import { checkPredicate, junction } from './check-expression';
import { checkPath, sizeOf, staysOpen } from './check-path';
import { constant, type Expression, type Junction, pathOf, type Step } from './expression';
import { type Binder, lookUp } from './scope';

/** An array that a binder can run over. */
export interface BoundArray extends Pick<BinderArray, 'place' | 'size'> {
  readonly isOpen: boolean;
  readonly mayBeAbsent: boolean;
}

export function checkQuantifier(
  context: CheckContext,
  syntax: QuantifierSyntax,
): Expression | undefined {
  const kind = syntax.kind === 'forall' ? 'all' : 'any';
  if (syntax.relation) return checkOrdered(context, syntax, kind, syntax.relation);
  const array = checkArray(context, syntax.array, `'${syntax.kind}'`);
  const body = array && checkBody(context, syntax, kind, array);
  if (!body || !array.mayBeAbsent) return body;
  const present = presenceOf(array);
  if (kind === 'any') return junction('all', [present, body]);
  return { kind: 'implies', sort: 'boolean', condition: present, consequence: body };
}

export function presenceOf({ place: { steps, member } }: BoundArray): Expression {
  return { kind: 'present', sort: 'boolean', steps, member };
}

export function checkArray(
  context: CheckContext,
  syntax: PathSyntax,
  user: string,
): BoundArray | undefined {
  const path = checkPath(context, syntax, true);
  if (!path) return undefined;
  const size = syntax.segments.at(-1)!.index ? undefined : sizeOf(path.last);
  if (size === undefined)
    return context.report(
      'type-mismatch',
      `${user} runs over an array, and this is not one.`,
      syntax,
    );
  // In a configuration, whatever is visible is present.
  const mayBeAbsent = path.meanings
    .slice(context.scope.configuration === undefined ? 0 : 1)
    .some((meaning) => meaning.kind !== 'member' || meaning.member.presence !== 'always');
  return { place: path.place!, size, isOpen: staysOpen(context, path.last), mayBeAbsent };
}

/** Runs `check` with a new binder in scope; it is given the binder's name if that stays open. */
export function withBinder<Result>(
  context: CheckContext,
  name: Name,
  { place, size, isOpen }: BoundArray,
  check: (binder: Binder, openAs?: string) => Result,
): Result {
  const { scope, binderArrays } = context;
  const binder = { name, outer: scope.binder };
  let openAs = isOpen ? name.text : undefined;
  while (openAs && [...binderArrays.values()].some((outer) => outer.openAs === openAs))
    openAs += "'";
  context.scope = { ...scope, binder };
  binderArrays.set(binder, { place, size, openAs });
  const result = check(binder, openAs);
  context.scope = scope;
  context.binderValues.delete(binder);
  binderArrays.delete(binder);
  return result;
}

/** Gives the open binder that indexes this segment, a `[*]` array at the end of `steps`. */
export function checkOpenIndex(
  context: CheckContext,
  segment: SegmentSyntax,
  steps: readonly Step[],
): string | undefined {
  const { text, index } = segment;
  const written = index === '...' ? undefined : index;
  const array = written && arrayOfBinder(context, written);
  if (array?.openAs && pathOf(array.place) === pathOf({ steps, key: text })) return array.openAs;
  const message = `'${text}' has any size, so only one of its own binders can pick an element, as in 'forall i in ${text}: ${text}[i] …'.`;
  return context.report('type-mismatch', message, written ?? segment);
}

/** Gives nothing, and reports nothing, unless two open binders of one array are compared. */
export function checkIndexComparison(
  context: CheckContext,
  syntax: ComparisonSyntax,
): Expression | undefined {
  if (context.subject !== 'behavior') return undefined;
  const [one, other] = [syntax.left, syntax.right].map((side) => arrayOfBinder(context, side));
  if (!one?.openAs || !other?.openAs || pathOf(one.place) !== pathOf(other.place)) return undefined;
  const [left, right] = [indexValue(one.openAs), indexValue(other.openAs)];
  return { kind: 'compare', sort: 'boolean', comparator: syntax.comparator, left, right };
}

function indexValue(key: string): Expression {
  return { kind: 'value', sort: 'integer', varies: 'index', steps: [], member: key, key };
}

function binderNamed(context: CheckContext, syntax: ExpressionSyntax): Binder | undefined {
  if (syntax.kind !== 'path' || syntax.segments.length > 1 || syntax.segments[0]!.index)
    return undefined;
  const meaning = lookUp(context.scope, syntax.segments[0]!.text);
  return meaning?.kind === 'binder' ? meaning.binder : undefined;
}

function arrayOfBinder(context: CheckContext, syntax: ExpressionSyntax): BinderArray | undefined {
  const binder = binderNamed(context, syntax);
  return binder && context.binderArrays.get(binder);
}

type Limit = NonNullable<Junction['over']>['only'];

function checkOrdered(
  context: CheckContext,
  syntax: QuantifierSyntax,
  kind: Junction['kind'],
  relation: NonNullable<Limit>['relation'],
): Expression | undefined {
  const other = binderNamed(context, syntax.array);
  if (!other) {
    const message = `After '${syntax.kind} ${syntax.binder.text} ${relation}' comes another binder, whose array it runs over.`;
    return context.report('type-mismatch', message, syntax.array);
  }
  const { place, size, openAs } = context.binderArrays.get(other)!;
  const array = { place, size, isOpen: openAs !== undefined, mayBeAbsent: false };
  if (openAs) return checkBody(context, syntax, kind, array, { relation, binder: openAs });
  const pivot = context.binderValues.get(other)!;
  const indices = Array.from({ length: size }, (_, index) => index).filter((index) =>
    index < pivot ? relation !== '>' : index > pivot && relation !== '<',
  );
  return checkBody(context, syntax, kind, array, undefined, indices);
}

function checkBody(
  context: CheckContext,
  syntax: QuantifierSyntax,
  kind: Junction['kind'],
  array: BoundArray,
  only?: Limit,
  indices?: readonly number[],
): Expression | undefined {
  return withBinder(context, syntax.binder, array, (binder, name) => {
    if (name) {
      const body = checkPredicate(context, syntax.body);
      if (body?.kind === 'constant' && body.value === (kind === 'all')) return constant(body.value);
      const over = { name, array: array.place, only };
      return body && { kind, sort: 'boolean', operands: [body], over };
    }
    const instances = context.withLinks(kind === 'all' ? context.linkPosition : 'choice', () =>
      context.repeat(syntax, indices?.length ?? array.size, (position) => {
        context.binderValues.set(binder, indices?.[position] ?? position);
        return checkPredicate(context, syntax.body);
      }),
    );
    return instances && junction(kind, instances);
  });
}
