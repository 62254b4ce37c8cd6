import { holds } from '@core/behavior/formula';
import { Run } from '@core/behavior/run';
import { enabledSteps } from '@core/behavior/steps';
import type { State } from '@core/behavior/system';
import { isReachedBy, lastSteps } from '../goal';
import { type Cube, formulaOf, placed } from './cube';
import type { Embedding, Stage } from './stage';

/** A cube, and the cubes that steps lead through from it to a bad one or to a guess. */
export interface Chain {
  readonly cube: Cube;
  readonly endsInGuess: boolean;
  readonly next?: { readonly chain: Chain; readonly embedding: Embedding };
}

/**
 * A real run along a chain whose first cube has the initial state, and on to the goal. There is
 * none if an element that a later cube has forgotten is in the way of a `forall`.
 */
export function runAlong(chain: Chain, goalKey: string): Run | undefined {
  const { stage } = chain.cube;
  const run = new Run(stage.system);
  let places: Embedding = [...stage.elements.keys()];
  for (let { next } = chain; next; { next } = next.chain) {
    places = next.embedding.map((element) => places[element]!);
    if (!stepInto(run, placed(next.chain.cube, stage, places))) return undefined;
  }
  const goal = stage.goals.get(goalKey);
  for (const step of (goal && lastSteps(stage.system, goal, run.state)) ?? []) run.fire(step);
  return goal && isReachedBy(goal, run) ? run : undefined;
}

/** A state in each cube of a chain, from one in the first. Forgotten elements vanish on the way. */
export function* statesAlong(chain: Chain, state: State): Generator<[Stage, State]> {
  let { stage } = chain.cube;
  yield [stage, state];
  for (let { next } = chain; next; { next } = next.chain) {
    const { cube } = next.chain;
    const run = new Run(stage.system, state);
    if (!stepInto(run, placed(cube, stage, next.embedding))) return;
    state = cube.stage.partOf(run.state, stage, next.embedding);
    stage = cube.stage;
    yield [stage, state];
  }
}

function stepInto(run: Run, cube: Cube): boolean {
  const formula = formulaOf(cube);
  for (const step of enabledSteps(run.system, run.state)) {
    run.fire(step);
    if (run.overflows.length === 0 && holds(formula, run.state)) return true;
    run.undo();
  }
  return false;
}
