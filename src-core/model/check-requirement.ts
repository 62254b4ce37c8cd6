import type Fraction from 'fraction.js';
import type { DurationSyntax, RequirementSyntax, TickSyntax } from '../syntax/dynamics-ast';
import { replacement } from '../syntax/problem';
import type { CheckContext } from './check-context';
import { checkConstant, checkPredicate } from './check-expression';
import { MICROSECONDS_IN } from './duration';
import type { Duration, Requirement } from './dynamics';
import { isNumber, isWhole } from './value';

/** How people also write the units. */
const UNIT_SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:[µμu]s|usecs?|micro\w*)$/i, 'us'],
  [/^(?:ms|msecs?|milli\w*)$/i, 'ms'],
  [/^(?:s|secs?|seconds?)$/i, 's'],
  [/^(?:m|mins?|minutes?)$/i, 'min'],
  [/^ticks?$/i, ''],
];

export function checkRequirement(
  context: CheckContext,
  syntax: RequirementSyntax,
): Requirement | undefined {
  context.subject = 'requirement';
  if (syntax.held && syntax.within) {
    const message =
      "A trigger that must have held takes 'then B' or 'then B for U', not 'within'. Name the held trigger with a signal of its own.";
    return context.report('unsupported', message, syntax.within);
  }
  const [trigger, response, release] = [syntax.trigger, syntax.response, syntax.release].map(
    (part) => part && checkPredicate(context, part),
  );
  const [held, within, lasting] = [syntax.held, syntax.within, syntax.lasting].map(
    (part) => part && checkDuration(context, part),
  );
  const parts = { trigger, held, within, lasting, release };
  const isBroken = (Object.keys(parts) as (keyof typeof parts)[]).some(
    (part) => syntax[part] && !parts[part],
  );
  if (!response || isBroken) return undefined;
  const { name, isAssumption, from, to } = syntax;
  return { name: name.text, span: { from, to }, isAssumption, response, ...parts };
}

export function checkTick(context: CheckContext, syntax: TickSyntax): Fraction | undefined {
  const duration = checkDuration(context, syntax.duration);
  if (!duration) return undefined;
  const { span, amount, unit } = duration;
  if (unit === 'ticks') {
    const fix = replacement({ from: span.to, to: span.to }, ' ms', "Add 'ms'");
    return context.report('duration', 'A tick needs a unit: us, ms, s or min.', span, fix);
  }
  return amount.gt(0) ? amount : context.report('duration', 'A tick is longer than 0.', span);
}

function checkDuration(context: CheckContext, syntax: DurationSyntax): Duration | undefined {
  const { unit, from, to } = syntax;
  const span = { from, to };
  const amount = checkConstant(syntax.amount, context.scope.definitions, context.report)?.value;
  if (amount === undefined) return undefined;
  if (!isNumber(amount) || amount.lt(0))
    return context.report('duration', 'A duration is a number, 0 or more.', syntax.amount);
  if (!unit) {
    if (isWhole(amount)) return { amount, unit: 'ticks', span };
    return context.report(
      'duration',
      'Without a unit, a duration is a whole number of ticks.',
      span,
    );
  }
  const scale = MICROSECONDS_IN.get(unit.text);
  if (scale) return { amount: amount.mul(scale), unit: 'microseconds', span };
  const meant = UNIT_SPELLINGS.find(([spelling]) => spelling.test(unit.text))?.[1];
  const fix =
    meant === ''
      ? replacement({ from: syntax.amount.to, to }, '', 'Remove the unit')
      : meant === undefined
        ? undefined
        : replacement(unit, meant);
  const message = `Unknown unit '${unit.text}'. Write us, ms, s or min, or no unit for ticks.`;
  return context.report('duration', message, unit, fix);
}
