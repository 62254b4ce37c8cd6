import Fraction from 'fraction.js';
import type { PathSyntax, SegmentSyntax } from '../syntax/ast';
import { replacement } from '../syntax/problem';
import type { CheckContext } from './check-context';
import { checkValue } from './check-expression';
import { checkOpenIndex } from './check-quantifier';
import {
  constant,
  elementKey,
  type Expression,
  fieldKey,
  type Place,
  type Step,
} from './expression';
import { type Slot, variesAs } from './outline';
import { unknownName } from './report';
import { insideOf, type Meaning, meaningsOf, namesInScope, namesInside, slotAt } from './scope';

export interface CheckedPath {
  readonly meanings: readonly Meaning[];
  readonly last: Meaning;
  /** The last member on the path, or the port whose block this is. */
  readonly place?: Place;
  /** To the last subcomponent on the path. */
  readonly steps: readonly Step[];
}

const NO_STEPS: readonly Step[] = [];

/** With `isWholeArray`, the last segment names an array and has no index. */
export function checkPath(
  context: CheckContext,
  { segments }: PathSyntax,
  isWholeArray = false,
): CheckedPath | undefined {
  const meanings = meaningsOf(context.scope, segments);
  const last = meanings.at(-1);
  if (last?.kind === 'broken') return undefined;
  if (meanings.length < segments.length)
    return reportUnknown(context, segments[meanings.length]!, last);

  let place = context.port;
  let steps = NO_STEPS;
  let stride = spreadCount(context, segments, meanings);
  if (stride === undefined) return undefined;
  for (let at = 0; at < segments.length; at++) {
    const [segment, meaning] = [segments[at]!, meanings[at]!];
    const size = sizeOf(meaning);
    const isLast = at === segments.length - 1;
    let index: number | undefined;
    let binder: string | undefined;
    if (segment.index && size === undefined) {
      return context.report('type-mismatch', `'${segment.text}' is not an array.`, segment);
    } else if (staysOpen(context, meaning) && (segment.index || !(isLast && isWholeArray))) {
      binder = checkOpenIndex(context, segment, steps);
      if (binder === undefined) return undefined;
    } else if (segment.index === '...') {
      stride /= size!;
      index = Math.floor(context.spread!.position / stride) % size! || 0;
    } else if (size !== undefined && (segment.index || !(isLast && isWholeArray))) {
      index = checkIndex(context, segment, size);
      if (index === undefined) return undefined;
    }
    if (meaning.kind !== 'member') continue;
    const [member, key] = [segment.text, elementKey(segment.text, binder ?? index)];
    place = { steps, member, key };
    const { component } = meaning;
    if (component)
      steps = [...steps, binder ? { member, key, component, binder } : { member, key, component }];
  }
  return { meanings, last: last!, place, steps };
}

/** Behaviour speaks of a `[*]` array at every size; all else takes it at size 1. */
export function staysOpen({ subject }: CheckContext, meaning: Meaning): boolean {
  if (subject !== 'behavior' || meaning.kind !== 'member') return false;
  return meaning.member.kind === 'subcomponent' && !!meaning.member.isAnySize;
}

export function checkValuePath(context: CheckContext, syntax: PathSyntax): Expression | undefined {
  const path = checkPath(context, syntax);
  if (!path) return undefined;
  const { last, place } = path;
  const { definitions } = context.scope;
  if (last.kind === 'binder') {
    const index = context.binderValues.get(last.binder);
    if (index !== undefined) return constant(new Fraction(index));
    const message = `'${last.binder.name.text}' runs over an array of any size, so it is no number. It can index that array, or be compared with another of its binders.`;
    return context.report('type-mismatch', message, syntax);
  }
  if (last.kind === 'constant') return definitions.constant(last.name);
  if (last.kind === 'literal') return { kind: 'constant', sort: 'literal', value: last.name };
  const slot = slotAt(definitions, last);
  if (!slot) return reportNoValue(context, syntax, last);
  const type = definitions.typeOf(slot);
  const { sort } = type;
  const varies = variesAs(slot);
  if (varies === 'signal' && context.subject !== 'requirement') {
    const message = `'${slot.name}' is a signal, which only a 'requirement' or an 'assume' can read.`;
    return context.report('misplaced', message, syntax);
  }
  if (varies && type.range?.low.gt(type.range.high)) {
    const message = `'${slot.name}' can have no value: its range is empty.`;
    return context.report('type-mismatch', message, syntax);
  }
  if (varies === 'var' && context.subject !== 'behavior') {
    const message = `'${slot.name}' is a variable, which only edges, interactions and 'never' can read.`;
    return context.report('misplaced', message, syntax);
  }
  if (!place) return { kind: 'field', sort, field: slot.name };
  const key = last.kind === 'field' ? fieldKey(place.key, slot.name) : place.key;
  const value = { kind: 'value', sort, steps: place.steps, member: place.member, key } as const;
  return varies ? { ...value, varies, type } : value;
}

/** The property or field that `syntax` is, if it is nothing else. */
export function slotOfPath(context: CheckContext, { segments }: PathSyntax): Slot | undefined {
  const last = meaningsOf(context.scope, segments)[segments.length - 1];
  return last && slotAt(context.scope.definitions, last);
}

export function sizeOf(meaning: Meaning): number | undefined {
  return meaning.kind === 'member' ? meaning.member.size : undefined;
}

export function reportAmbiguous(
  context: CheckContext,
  segment: SegmentSyntax,
  meaning: Meaning,
): undefined {
  if (meaning.kind !== 'member' || meaning.member.kind !== 'subcomponent') return undefined;
  const { name, alternatives } = meaning.member;
  const message = `'${name}' is a ${[...alternatives.keys()].join(' or a ')}, depending on the configuration of '${meaning.owner.name}'. Only those configurations can look inside it.`;
  return context.report('ambiguous-member', message, segment);
}

/** How many elements the path's `[...]` stand for; nested ones multiply. */
function spreadCount(
  context: CheckContext,
  segments: readonly SegmentSyntax[],
  meanings: readonly Meaning[],
): number | undefined {
  const first = segments.find(({ index }) => index === '...');
  if (!first) return 1;
  const sizes = meanings.map((meaning, at) =>
    segments[at]!.index === '...' ? sizeOf(meaning) : 1,
  );
  if (sizes.includes(undefined)) return 1;
  const count = (sizes as number[]).reduce((product, size) => product * size);
  const { spread } = context;
  if (!spread) {
    return context.report(
      'misplaced',
      "Here '[...]' must stand inside 'sum', 'min' or 'max'.",
      first,
    );
  }
  if ((spread.count ??= count) === count) return count;
  const message = `Each '[...]' here runs in step, but this one has ${count} elements and another ${spread.count}.`;
  return context.report('size-mismatch', message, first);
}

function checkIndex(
  context: CheckContext,
  segment: SegmentSyntax,
  size: number,
): number | undefined {
  const { text, index: syntax, to } = segment;
  if (!syntax || syntax === '...') {
    const fix = replacement({ from: to, to }, '[...]', "Add '[...]'");
    const message = `'${text}' is an array. Write '${text}[0]' for one element or '${text}[...]' for all.`;
    return context.report('type-mismatch', message, segment, fix);
  }
  const index = checkValue(context, syntax);
  if (!index) return undefined;
  if (context.isSkipped) return 0;
  if (index.kind !== 'constant') {
    return context.report(
      'not-constant',
      'An index is made of numbers, constants and binders.',
      syntax,
    );
  }
  if (index.sort !== 'integer')
    return context.report('type-mismatch', 'An index is a whole number.', syntax);
  const position = index.value as Fraction;
  if (position.gte(0) && position.lt(size)) return position.valueOf();
  const valid = size === 0 ? 'has no elements' : `has indices 0 to ${size - 1}`;
  return context.report('index-range', `'${text}' ${valid}, so not ${position}.`, syntax);
}

function reportUnknown(context: CheckContext, segment: SegmentSyntax, outer?: Meaning): undefined {
  const { scope, report } = context;
  const { text } = segment;
  if (outer) {
    const inside = insideOf(scope.definitions, outer);
    if (inside) {
      const message = `'${inside.name}' has no ${'fields' in inside ? 'field' : 'member'} '${text}'.`;
      return unknownName(report, segment, message, namesInside(inside));
    }
    if (outer.kind === 'member' && outer.member.kind === 'subcomponent') {
      return reportAmbiguous(context, segment, outer);
    }
    return report('unknown-name', `A value has no members, so none named '${text}'.`, segment);
  }
  if (scope.component?.members.has(text)) {
    const here = scope.component.configurations[scope.configuration!]!.name;
    const message = `'${text}' belongs to another configuration. Declare it in '${here}' too, or outside the configurations.`;
    return report('unknown-name', message, segment);
  }
  const kind = scope.definitions.kindOf(text);
  const what = scope.component || scope.portType ? 'name' : 'constant';
  const message = kind
    ? `'${text}' is a ${kind}, not a member here.`
    : `Unknown ${what} '${text}'.`;
  return unknownName(report, segment, message, namesInScope(scope));
}

function reportNoValue(context: CheckContext, syntax: PathSyntax, last: Meaning): undefined {
  const inside = insideOf(context.scope.definitions, last);
  if (inside?.broken.has('')) return undefined;
  const { text } = syntax.segments.at(-1)!;
  const isPort = inside && 'fields' in inside;
  const [example] = inside ? (isPort ? inside.fields : inside.slots).keys() : [];
  const advice = example ? ` Name a value in it, such as '${text}.${example}'.` : '';
  const message = `'${text}' is a ${isPort ? 'port' : 'subcomponent'}, not a value.${advice}`;
  return context.report('type-mismatch', message, syntax);
}
