import type Fraction from 'fraction.js';
import type { Expression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import { isNumber } from '@core/model/value';
import type { Witness } from '@core/solution/witness';
import { tabulate } from '../optimize/tabulate';
import { WIDE } from './allowance';
import {
  type Clause,
  clausesOf,
  clausesUnder,
  hasStatement,
  type StatementClause,
} from './clauses';
import type { Inquiry } from './inquiry';
import { Relaxer } from './relaxer';

/** A bound on a total of very many values, which the best design misses. */
export interface WideBound extends Bound {
  /** The nearest that the total can come. */
  readonly best: Fraction;
  /** It meets all else, and has that total. */
  readonly witness: Witness;
}

interface Bound {
  readonly clause: StatementClause;
  readonly total: Expression;
  readonly side: 'left' | 'right';
  readonly goal: 'minimize' | 'maximize';
  readonly isStrict: boolean;
  readonly limit: Fraction;
}

const LARGEST_TREE = 100_000;
const MANY_INSTANCES = 20;
const MOST_TRIED = 4;
const ENOUGH = 2;
/** Without it, such a conflict gets no words at all. */
const SHARE_OF_A_TABLE = 0.8;

/** Those on totals of so many statements that the conflict is not worth narrowing down. */
export function wideBoundsOf(model: Model, inquiry: Inquiry): Promise<WideBound[]> {
  const clauses = clausesOf(model, inquiry.root);
  const isWide = ({ total }: Bound): boolean =>
    clausesUnder(model, inquiry.root, [total], clauses).length >= WIDE;
  return measured(model, inquiry, clauses.length < WIDE ? [] : clauses, isWide);
}

/** Those of a conflict whose few statements hold in many instances, as over an array. */
export function repeatedBoundsIn(
  model: Model,
  inquiry: Inquiry,
  conflict: readonly Clause[],
): Promise<WideBound[]> {
  const { instances } = new TreeSizes(model).of(model.components.get(inquiry.root)!);
  return measured(model, inquiry, instances < MANY_INSTANCES ? [] : conflict, () => true);
}

/** One table each says by how much they are missed. */
async function measured(
  model: Model,
  inquiry: Inquiry,
  among: readonly Clause[],
  isWorthIt: (bound: Bound) => boolean,
): Promise<WideBound[]> {
  const { root } = inquiry;
  if (new TreeSizes(model).of(model.components.get(root)!).parts > LARGEST_TREE) return [];
  const bounds = among.filter(({ owner }) => owner === root).flatMap(boundOf);
  const found: WideBound[] = [];
  for (const bound of bounds.slice(0, MOST_TRIED)) {
    if (found.length === ENOUGH || inquiry.isOver || !isWorthIt(bound)) continue;
    const others = clausesOf(model, root).filter(({ id }) => id !== bound.clause.id);
    const rest = new Relaxer(model, root).keeping(others);
    const objective = { goal: bound.goal, expression: bound.total, span: { from: 0, to: 0 } };
    const designs = await inquiry.ask(
      rest,
      ({ options }) => tabulate(rest, root, [objective], options.signal),
      SHARE_OF_A_TABLE,
    );
    if (!designs) break;
    for (const { vector, solution } of designs)
      found.push({ ...bound, best: vector[0]!, witness: solution.witness });
  }
  return found;
}

function boundOf(clause: Clause): Bound[] {
  if (!hasStatement(clause) || clause.configuration !== undefined) return [];
  const { predicate } = clause.statement;
  if (predicate.kind !== 'compare' || !/[<>]/.test(predicate.comparator)) return [];
  const side = predicate.left.kind === 'constant' ? 'right' : 'left';
  const limit = predicate[side === 'left' ? 'right' : 'left'];
  if (limit.kind !== 'constant' || !isNumber(limit.value)) return [];
  const goal = predicate.comparator.startsWith('<') === (side === 'left') ? 'minimize' : 'maximize';
  const isStrict = !predicate.comparator.endsWith('=');
  return [{ clause, total: predicate[side], side, goal, isStrict, limit: limit.value }];
}
