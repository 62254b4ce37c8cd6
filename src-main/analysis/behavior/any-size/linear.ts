import { constantOf, folded, type Formula, negation } from '@core/behavior/formula';
import type { System } from '@core/behavior/system';
import { addWeight, CONSTANT, type Weights } from '../invariants/balance';
import { formulaKey } from './rewrite';

/** Says that a weighted sum of integer variables, and of 1 under `CONSTANT`, is 0, or at most 0. */
interface Linear {
  readonly weights: Weights;
  readonly relation: '=' | '<=';
}

/** Sums of a few such numbers are exact. */
const LARGEST = 2 ** 48;

/**
 * The ways for a comparison to have this truth value. Linear ones over integers come out as
 * `sum <= bound` or `sum = bound`, so that equal facts look alike.
 */
export function factsFor(system: System, atom: Formula, truth: boolean): Formula[] {
  const weights = differenceOf(system, atom);
  if (!weights || atom.kind !== 'compare') return [truth ? atom : negation(atom)];
  const { relation } = atom;
  const [below, above] = [atMost(weights, 1, -1), atMost(weights, -1, -1)];
  if (relation === '<') return [truth ? below : atMost(weights, -1, 0)];
  if (relation === '<=') return [truth ? atMost(weights, 1, 0) : above];
  return (relation === '=') === truth ? [factOf({ weights, relation: '=' })] : [below, above];
}

/** By their form alone. */
export function entails(known: Formula, fact: Formula): boolean {
  if (formulaKey(known) === formulaKey(fact)) return true;
  if (known.kind !== 'compare' || fact.kind !== 'compare') return false;
  if (known.relation === '!=' || fact.relation !== '<=') return false;
  const [[sum, tight], [other, loose]] = [known.operands, fact.operands];
  const isTighter = smallValue(tight) <= smallValue(loose);
  return isTighter && formulaKey(sum) === formulaKey(other);
}

/** What follows from pairs of facts when a variable cancels out: `x = y` from `x = z` and `y = z`. */
export function consequencesOf(system: System, facts: readonly Formula[]): Formula[] {
  const linears = facts.flatMap((fact) => linearOf(system, fact) ?? []);
  return linears.flatMap((one, at) =>
    linears.slice(0, at).flatMap((other) => {
      const [lead, equation] = one.relation === '=' ? [other, one] : [one, other];
      const shared = [...lead.weights.keys()].find(
        (key) => key !== CONSTANT && equation.weights.has(key),
      );
      if (shared === undefined) return [];
      const factor = -lead.weights.get(shared)! / equation.weights.get(shared)!;
      if (factor !== 1 && (factor !== -1 || equation.relation !== '=')) return [];
      const weights = new Map(lead.weights);
      for (const [key, weight] of equation.weights) addWeight(weights, key, factor * weight);
      const fact = factOf({ weights, relation: lead.relation });
      return fact.kind === 'constant' ? [] : [fact];
    }),
  );
}

/** Weaker facts, the weakest first. They stop a search from counting `x = y + 1`, `x = y + 2`, … */
export function relaxationsOf(system: System, fact: Formula): Formula[] {
  const linear = linearOf(system, fact);
  const offset = linear?.weights.get(CONSTANT);
  if (!linear || !offset || (linear.relation === '<=' && offset < 0)) return [];
  const sum = new Map(linear.weights);
  sum.delete(CONSTANT);
  const sign = Math.sign(offset);
  return [atMost(sum, sign, -1), atMost(linear.weights, sign, 0)];
}

function linearOf(system: System, fact: Formula): Linear | undefined {
  if (fact.kind !== 'compare' || fact.relation === '<' || fact.relation === '!=') return undefined;
  const weights = differenceOf(system, fact);
  return weights && { weights, relation: fact.relation };
}

function differenceOf({ variables }: System, atom: Formula): Weights | undefined {
  const weights: Weights = new Map();
  const add = (key: number, amount: number): boolean => {
    addWeight(weights, key, amount);
    return Math.abs(amount) < LARGEST && Math.abs(weights.get(key) ?? 0) < LARGEST;
  };
  const collect = (term: Formula, factor: number): boolean => {
    if (term.kind === '+') return term.operands.every((operand) => collect(operand, factor));
    if (term.kind === 'variable')
      return variables[term.variable]!.type.sort !== 'real' && add(term.variable, factor);
    if (term.kind !== '*') return add(CONSTANT, factor * smallValue(term));
    const [left, right] = term.operands;
    const [number, other] = left.kind === 'constant' ? [left, right] : [right, left];
    return collect(other, factor * smallValue(number));
  };
  if (atom.kind !== 'compare') return undefined;
  return collect(atom.operands[0], 1) && collect(atom.operands[1], -1) ? weights : undefined;
}

/** `NaN` for anything but a constant safe integer. */
function smallValue(term: Formula): number {
  return term.kind === 'constant' && typeof term.value === 'number' ? term.value : NaN;
}

/** `sign * sum <= bound` */
function atMost(sum: Weights, sign: number, bound: number): Formula {
  const weights = new Map([...sum].map(([key, weight]) => [key, sign * weight]));
  addWeight(weights, CONSTANT, -bound);
  return factOf({ weights, relation: '<=' });
}

function factOf({ weights, relation }: Linear): Formula {
  const entries = [...weights].filter(([key]) => key !== CONSTANT).sort(([a], [b]) => a - b);
  const sign = relation === '=' ? Math.sign(entries[0]?.[1] ?? 1) : 1;
  const terms = entries.map(([variable, weight]): Formula => {
    const term: Formula = { kind: 'variable', variable };
    return sign * weight === 1 ? term : { kind: '*', operands: [constantOf(sign * weight), term] };
  });
  const sum: Formula =
    terms.length > 1 ? { kind: '+', operands: terms } : (terms[0] ?? constantOf(0));
  const bound = constantOf(-sign * (weights.get(CONSTANT) ?? 0));
  return folded({ kind: 'compare', relation, operands: [sum, bound] });
}
