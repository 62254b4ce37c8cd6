import { isUndefined } from '@core/model/exact';
import type { Formula, Relation } from '@core/behavior/formula';
import type { System } from '@core/behavior/system';
import {
  between,
  combine,
  enclosing,
  type Interval,
  isEmpty,
  isPoint,
  join,
  meet,
  opposite,
} from './interval';

/** What is known of some states. */
export interface Knowledge {
  locationsOf(automaton: number): readonly number[];
  valuesOf(variable: number): Interval;
}

/** Intervals that a guard has narrowed, by variable. */
export type Narrowing = ReadonlyMap<number, Interval>;

const [NO, YES, MAYBE] = [between(0, 0), between(1, 1), between(0, 1)];
const CONTRARY = { '=': '!=', '!=': '=', '<': '<=', '<=': '<' } as const;
/** Longer sums and disjunctions are only estimated, which keeps narrowing linear. */
const MOST_NARROWED = 8;

export function narrowed(knowledge: Knowledge, narrowing: Narrowing): Knowledge {
  if (narrowing.size === 0) return knowledge;
  return {
    locationsOf: (automaton) => knowledge.locationsOf(automaton),
    valuesOf: (variable) => narrowing.get(variable) ?? knowledge.valuesOf(variable),
  };
}

/** The defined values that a formula can have in those states. */
export function estimate(formula: Formula, known: Knowledge): Interval {
  switch (formula.kind) {
    case 'constant':
      return enclosing(formula.value, formula.value);
    case 'variable':
      return known.valuesOf(formula.variable);
    case 'at': {
      const possible = known.locationsOf(formula.automaton);
      const hits = possible.filter((location) => formula.locations.includes(location)).length;
      return hits === 0 ? NO : hits === possible.length ? YES : MAYBE;
    }
    case 'compare': {
      const [left, right] = formula.operands;
      const truth = related(estimate(left, known), formula.relation, estimate(right, known));
      return truth === YES && mayBeUndefined(formula, known) ? MAYBE : truth;
    }
    case 'not': {
      const { low, high } = estimate(formula.operands[0], known);
      return between(1 - high, 1 - low);
    }
    default: {
      const { kind, operands } = formula;
      const operator = kind === 'all' ? 'min' : kind === 'any' ? 'max' : kind;
      const estimates = operands.map((operand) => estimate(operand, known));
      return estimates.reduce((left, right) => combine(left, operator, right));
    }
  }
}

/** For a comparison: whether one of its sides may be. */
export function mayBeUndefined(formula: Formula, known: Knowledge): boolean {
  if (formula.kind === 'constant') return isUndefined(formula.value);
  if (!('operands' in formula)) return false;
  if (formula.kind === '/' || formula.kind === 'div' || formula.kind === '%') {
    const { low, high } = estimate(formula.operands[1], known);
    if (low <= 0 && high >= 0) return true;
  }
  return formula.operands.some((operand) => mayBeUndefined(operand, known));
}

/** What follows for the variables if the predicate has this truth; nothing if it cannot have it. */
export function assume(
  system: System,
  predicate: Formula,
  truth: boolean,
  known: Knowledge,
  before: Narrowing,
): Narrowing | undefined {
  const now = narrowed(known, before);
  const { low, high } = estimate(predicate, now);
  if (low === high) return (low === 1) === truth ? before : undefined;

  switch (predicate.kind) {
    case 'variable':
      return new Map(before).set(predicate.variable, truth ? YES : NO);
    case 'not':
      return assume(system, predicate.operands[0], !truth, known, before);
    case 'compare': {
      if (mayBeUndefined(predicate, now)) return before;
      const relation = truth ? predicate.relation : CONTRARY[predicate.relation];
      const [left, right] = truth ? predicate.operands : predicate.operands.toReversed();
      const after = new Map(before);
      return relate(system, left!, relation, right!, now, after) ? after : undefined;
    }
    case 'all':
    case 'any': {
      const { operands } = predicate;
      if (operands.length > MOST_NARROWED) return before;
      if ((predicate.kind === 'all') === truth) {
        return operands.reduce<Narrowing | undefined>(
          (sofar, operand) => sofar && assume(system, operand, truth, known, sofar),
          before,
        );
      }
      const cases = operands.flatMap((one) => assume(system, one, truth, known, before) ?? []);
      return cases.length > 0 ? cases.reduce(joinNarrowings) : undefined;
    }
    default:
      return before;
  }
}

function related(left: Interval, relation: Relation, right: Interval): Interval {
  if (relation === '<') return left.high < right.low ? YES : left.low >= right.high ? NO : MAYBE;
  if (relation === '<=') return left.high <= right.low ? YES : left.low > right.high ? NO : MAYBE;
  const [same, apart] = relation === '=' ? [YES, NO] : [NO, YES];
  return isEmpty(meet(left, right)) ? apart : isPoint(left) && isPoint(right) ? same : MAYBE;
}

/** Narrows both sides, and tells whether each has a value left. */
function relate(
  system: System,
  left: Formula,
  relation: Relation,
  right: Formula,
  known: Knowledge,
  narrowing: Map<number, Interval>,
): boolean {
  const bound = (side: Formula, other: Formula, isLeft: boolean): Interval => {
    const [own, limit] = [estimate(side, known), estimate(other, known)];
    if (relation === '=') return limit;
    const gap = relation !== '<=' && isWhole(system, side) ? 1 : 0;
    if (relation !== '!=')
      return isLeft ? between(-Infinity, limit.high - gap) : between(limit.low + gap, Infinity);
    const shave = (end: number): number => (isPoint(limit) && limit.low === end ? gap : 0);
    return between(own.low + shave(own.low), own.high - shave(own.high));
  };
  return (
    confine(left, bound(left, right, true), known, narrowing) &&
    confine(right, bound(right, left, false), known, narrowing)
  );
}

function confine(
  formula: Formula,
  bound: Interval,
  known: Knowledge,
  narrowing: Map<number, Interval>,
): boolean {
  if (formula.kind === 'variable') {
    const { variable } = formula;
    const left = meet(bound, narrowing.get(variable) ?? known.valuesOf(variable));
    narrowing.set(variable, left);
    return !isEmpty(left);
  }
  if (formula.kind !== '+' || formula.operands.length > MOST_NARROWED) return true;
  const others = formula.operands.map((operand) => opposite(estimate(operand, known)));
  return formula.operands.every((operand, at) => {
    const rest = others.toSpliced(at, 1).reduce((sum, other) => combine(sum, '+', other), bound);
    return confine(operand, rest, known, narrowing);
  });
}

function isWhole(system: System, formula: Formula): boolean {
  if (formula.kind === 'constant') return typeof formula.value === 'number';
  if (formula.kind === 'variable') return system.variables[formula.variable]!.type.sort !== 'real';
  if (formula.kind === 'at') return true;
  return formula.kind !== '/' && formula.operands.every((operand) => isWhole(system, operand));
}

function joinNarrowings(one: Narrowing, other: Narrowing): Narrowing {
  const shared = [...one].filter(([variable]) => other.has(variable));
  return new Map(shared.map(([variable, own]) => [variable, join(own, other.get(variable)!)]));
}
