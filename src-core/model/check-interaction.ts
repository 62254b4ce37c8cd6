import type { PathSyntax } from '../syntax/ast';
import type { InteractionSyntax, NeverSyntax } from '../syntax/dynamics-ast';
import { instanceOfEvent } from '../syntax/walk';
import { checkInstance, checkUpdates } from './check-behavior';
import type { CheckContext } from './check-context';
import { checkPredicate, junction } from './check-expression';
import { type CheckedPath, sizeOf } from './check-path';
import { checkArray, presenceOf, withBinder } from './check-quantifier';
import type { Binding, Broadcast, InteractionCase, NeverCase, Rule } from './dynamics';
import { type Expression, type IndexBinder, pathOf, TRUE } from './expression';
import type { EventOutline } from './outline';
import { unknownName } from './report';

/** No case for a binding that stands for nothing; nothing at all after an error. */
type Cases<Case> = Case[] | undefined;

export function checkInteraction(
  context: CheckContext,
  syntax: InteractionSyntax,
): Rule<InteractionCase> | undefined {
  return checkRule(context, syntax, (binding, present) => {
    const written = syntax.guard ? checkPredicate(context, syntax.guard) : TRUE;
    const guard = written && junction('all', [...present, written]);
    const check = (): Cases<InteractionCase> => checkCase(context, syntax, binding, guard ?? TRUE);
    if (guard && !isFalse(guard)) return check();
    // As after `=>`: `when i > 0` lets a participant be `p[i - 1]`.
    context.skip(syntax.name, check);
    return guard && [];
  });
}

export function checkNever(
  context: CheckContext,
  syntax: NeverSyntax,
): Rule<NeverCase> | undefined {
  return checkRule(context, syntax, (binding, present) => {
    const written = checkPredicate(context, syntax.predicate);
    const predicate = written && junction('all', [...present, written]);
    return predicate && (isFalse(predicate) ? [] : [{ ...binding, predicate }]);
  });
}

function isFalse(predicate: Expression): boolean {
  return predicate.kind === 'constant' && !predicate.value;
}

/** A binding counts only where its arrays are `present`. */
function checkRule<Case extends Binding>(
  context: CheckContext,
  syntax: InteractionSyntax | NeverSyntax,
  check: (binding: Binding, present: readonly Expression[]) => Cases<Case>,
): Rule<Case> | undefined {
  context.subject = 'behavior';
  const names = syntax.binders.map(({ name }) => name.text);
  const repeated = syntax.binders.find(({ name }, at) => names.indexOf(name.text) < at)?.name;
  if (repeated)
    return context.report(
      'duplicate-name',
      `There is already a binder '${repeated.text}'.`,
      repeated,
    );

  const cases: Case[] = [];
  const bind = (
    binding: Binding,
    elements: readonly string[],
    outer: readonly Expression[],
  ): Expression | undefined => {
    context.terms++;
    const next = syntax.binders[binding.indices.length];
    if (!next) {
      const found = check(binding, outer);
      if (found && !context.isSkipped) cases.push(...found);
      return found && TRUE;
    }
    const array = checkArray(context, next.array, 'A binder');
    if (!array) return undefined;
    const present = array.mayBeAbsent ? [...outer, presenceOf(array)] : outer;
    return withBinder(context, next.name, array, (binder, name) => {
      if (name) {
        const binders: IndexBinder[] = [...binding.binders, { name, array: array.place }];
        return bind({ indices: [...binding.indices, name], binders }, elements, present);
      }
      const path = pathOf(array.place);
      const taken = elements.flatMap((other, at) => (other === path ? fixed(binding)[at]! : []));
      taken.sort((a, b) => a - b);
      const bound = context.repeat(
        next.name,
        Math.max(array.size - taken.length, 0),
        (position) => {
          const index = taken.reduce((free, used) => (used <= free ? free + 1 : free), position);
          context.binderValues.set(binder, index);
          return bind(
            { ...binding, indices: [...binding.indices, index] },
            [...elements, path],
            present,
          );
        },
      );
      return bound && TRUE;
    });
  };
  const { name, from, to } = syntax;
  return (
    bind({ indices: [], binders: [] }, [], []) && { name: name.text, span: { from, to }, cases }
  );
}

function fixed({ indices }: Binding): number[] {
  return indices.filter((index) => typeof index === 'number');
}

function checkCase(
  context: CheckContext,
  syntax: InteractionSyntax,
  binding: Binding,
  guard: Expression,
): Cases<InteractionCase> {
  const offers = syntax.participants.map((participant) => checkEvent(context, participant));
  const broadcast = syntax.broadcast && checkBroadcast(context, syntax.broadcast);
  if (!offers.every((offer) => offer !== undefined) || (syntax.broadcast && !broadcast))
    return undefined;
  const participants = offers.map(({ path, event }) => ({ steps: path?.steps ?? [], event }));
  const instances = new Set(participants.map(({ steps }) => pathOf({ steps, key: '' })));
  if (instances.size < participants.length) {
    context.skip(syntax, () => checkUpdates(context, syntax.updates));
    return [];
  }
  const updatedByEdges = offers.flatMap(({ path, outline }) =>
    outline.updated.map((key) => pathOf({ steps: path?.steps ?? [], key })),
  );
  const updates = checkUpdates(context, syntax.updates, new Set(updatedByEdges));
  return updates && [{ ...binding, participants, broadcast, guard, updates }];
}

interface Offer {
  /** Absent for the component's own behaviour. */
  readonly path?: CheckedPath;
  readonly event: string;
  readonly outline: EventOutline;
}

function checkEvent(context: CheckContext, syntax: PathSyntax, isArray = false): Offer | undefined {
  context.terms++;
  const name = syntax.segments.at(-1)!;
  const instance = instanceOfEvent(syntax);
  const found = instance && checkInstance(context, instance, isArray);
  if (instance && !found) return undefined;
  const component = found?.component ?? context.scope.component!;
  const outline = component.events.get(name.text);
  if (name.index || (!found && !outline && component.members.has(name.text)))
    return context.report(
      'type-mismatch',
      "Name an event of an instance: 'instance.event'.",
      syntax,
    );
  if (!outline) {
    const message = `'${component.name}' has no event '${name.text}'.`;
    return unknownName(context.report, name, message, component.events.keys());
  }
  if (outline.isOffered) return { path: found?.path, event: name.text, outline };
  const message = `'${name.text}' is a 'step', which fires alone. Declare it with 'on' to use it in an interaction.`;
  return context.report('type-mismatch', message, name);
}

function checkBroadcast(context: CheckContext, syntax: PathSyntax): Broadcast | undefined {
  const offer = checkEvent(context, syntax, true);
  if (!offer) return undefined;
  const { path, event, outline } = offer;
  if (!path || sizeOf(path.last) === undefined || syntax.segments.at(-2)!.index)
    return context.report(
      'type-mismatch',
      "A broadcast goes to a whole array: 'array.event'.",
      syntax,
    );
  if (outline.forksAt === undefined) return { array: path.place!, event };
  const message = `A receiver has no choice, but two '${event}' edges can leave '${outline.forksAt}' at once.`;
  return context.report('nondeterministic', message, syntax);
}
