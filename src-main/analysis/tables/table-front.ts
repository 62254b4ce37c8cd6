import type { Model, Objective } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import type { Witness } from '@core/solution/witness';
import { negate } from '../../smt/term';
import { Encoding } from '../consistency/encoding';
import { Plan } from '../consistency/plan';
import { Reaches } from '../consistency/reach';
import { readWitness } from '../consistency/read-witness';
import { bestDesigns } from './best-designs';
import { Elimination } from './eliminate';
import { NoTables } from './no-tables';
import { Pace } from './pace';
import { Unknowns } from './unknowns';
import { Variables } from './variables';
import { Wiring } from './wiring';
import { WitnessPool } from './witness-pool';

const LARGEST_TREE = 500_000;

/**
 * One witness for each Pareto-optimal vector of the objectives, so with no objectives at most one.
 * Gives nothing where the configurations do not fix the values, or the table would grow too large.
 */
export async function tableFront(
  model: Model,
  rootName: string,
  objectives: readonly Pick<Objective, 'goal' | 'expression'>[],
  signal: AbortSignal,
): Promise<Witness[] | undefined> {
  const root = model.components.get(rootName)!;
  if (new TreeSizes(model).of(root).parts > LARGEST_TREE) return undefined;
  const encoding = new Encoding({
    model,
    plan: new Plan(root).unfold(model),
    reaches: new Reaches(model),
    isClosed: root.isClosed,
    hasOutside: false,
    observed: objectives.map(({ expression }) => expression),
  });
  if (encoding.ledger.choicePairs().length > 0) return undefined;
  try {
    return await frontOf(encoding, objectives, new Pace(signal));
  } catch (error) {
    // A chain of definitions can be longer than the stack is deep.
    if (error instanceof NoTables || error instanceof RangeError) return undefined;
    throw error;
  }
}

async function frontOf(
  encoding: Encoding,
  objectives: readonly Pick<Objective, 'goal'>[],
  pace: Pace,
): Promise<Witness[]> {
  const { script, observations } = encoding;
  const unknowns = new Unknowns(script.definitions);
  const variables = new Variables(encoding, unknowns);
  const gains = observations.map((term, at) =>
    objectives[at]!.goal === 'maximize' ? term : negate(term),
  );
  const claims = await new Elimination(unknowns, variables, gains, pace).run(script.assertions);

  const wiring = new Wiring(unknowns, variables);
  await pace.map(unknowns.settled, (symbol) => wiring.draft(symbol));
  const demands = await pace.map(claims, (claim) => wiring.gate(claim));
  const goals = gains.map((gain) => wiring.gate(gain));
  const { circuit, optionCounts } = wiring;
  const designs = await bestDesigns({ circuit, optionCounts, demands, goals }, pace);
  const pool = new WitnessPool();
  return pace.map(designs, (options) =>
    pool.share(readWitness(encoding, wiring.valuation(options))!),
  );
}
