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

const LARGEST_TREE = 20_000;
const MOST_TRIED = 4;
const ENOUGH = 2;
/** Without it, such a conflict gets no words at all. */
const SHARE_OF_A_TABLE = 0.8;

/** One table each says by how much they are missed. */
export async function wideBoundsOf(model: Model, inquiry: Inquiry): Promise<WideBound[]> {
  const { root } = inquiry;
  const clauses = clausesOf(model, root);
  const { parts } = new TreeSizes(model).of(model.components.get(root)!);
  if (clauses.length < WIDE || parts > LARGEST_TREE) return [];

  const bounds = clauses.filter(({ owner }) => owner === root).flatMap(boundOf);
  const found: WideBound[] = [];
  for (const bound of bounds.slice(0, MOST_TRIED)) {
    if (found.length === ENOUGH || clausesUnder(model, root, [bound.total], clauses).length < WIDE)
      continue;
    const rest = new Relaxer(model, root).keeping(clauses.filter((one) => one !== bound.clause));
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
