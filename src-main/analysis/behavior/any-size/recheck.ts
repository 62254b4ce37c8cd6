import { holds, junction, negation } from '@core/behavior/formula';
import { initialState } from '@core/behavior/steps';
import { groupBy } from '@core/group-by';
import { SuccessorTerms } from '../proof/successor-terms';
import { badStatesByStage } from './bad-states';
import { type Cube, formulaOf, placed } from './cube';
import { arrangementsOf, embeddingsOf } from './embeddings';
import type { FreeState } from './free-state';
import type { Stage } from './stage';
import { stateWithinTallies, type Work } from './work';

/** In units of the budget, for each clause that the solver gets. */
const CLAUSE_COST = 50;

/**
 * Whether "no cube and no lemma ever holds" is an invariant at every size, and excludes the goal.
 * It takes lemmas and tallies as proved, and uses neither the search's pre-images nor its subsumption.
 *
 * A step that enters a cube does so too with only the cube's elements and its own, so it is enough
 * that the solver finds no such step in the stages that have room for both.
 */
export async function isProof(
  cubes: readonly Cube[],
  goalKey: string,
  work: Work,
): Promise<boolean> {
  const { family, budget, lemmas } = work;
  if (cubes.some((cube) => holds(formulaOf(cube), initialState(cube.stage.system)))) return false;

  const withinInvariant = (stage: Stage): FreeState => {
    const state = stateWithinTallies(stage, work);
    for (const cube of [...lemmas, ...cubes]) {
      for (const embedding of embeddingsOf(cube, stage, work)) {
        budget.spend(CLAUSE_COST);
        state.assert(negation(formulaOf(placed(cube, stage, embedding))));
      }
    }
    return state;
  };

  for (const [stage, bad] of badStatesByStage(family, goalKey)) {
    const state = withinInvariant(stage);
    state.assert(bad);
    if (!(await state.isImpossible(work))) return false;
  }

  const entries = cubes.flatMap((cube) =>
    family
      .around(cube.stage, family.fragment.stepWidth)
      .flatMap((stage) =>
        arrangementsOf(cube.stage, stage, work).map((way) => placed(cube, stage, way)),
      ),
  );
  for (const [stage, entered] of groupBy(entries, ({ stage }) => stage)) {
    const state = withinInvariant(stage);
    const next = new SuccessorTerms(stage.system, state);
    // Asking for a value says that it is within its type. A step that leaves one ends the run.
    for (const variable of stage.system.variables.keys()) next.value(variable);
    next.assert(junction('any', entered.map(formulaOf)));
    if (!(await state.isImpossible(work))) return false;
  }
  return true;
}
