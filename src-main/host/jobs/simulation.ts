import { Evaluator } from '@core/solution/evaluate';
import { witnessJson } from '@core/solution/witness-json';
import { choiceText } from '@core/verify/captions';
import { listChoices } from '../../analysis/verify/choices';
import { Concerns } from '../../analysis/verify/concerns';
import { behaviorReadings } from '../../analysis/verify/readings';
import { solutionsOf } from './check';
import type { Job } from './job';
import { shownSolution } from './shown-solutions';

export const runnableDesign: Job<'runnableDesign'> = async (params, context) => {
  const solutions = solutionsOf(params.root, params.pins, context);
  const concerns = new Concerns(solutions.model, { readingsOf: behaviorReadings });
  context.report({ stage: 'Listing the choices that matter' });
  const { found, obstacle } = await listChoices(solutions, concerns);
  context.signal.throwIfAborted();

  // One choice can be run even where there are too many to list.
  if (obstacle?.kind === 'refusal' && obstacle.diagnostic.code !== 'limit')
    throw new Error(obstacle.diagnostic.message);
  if (found.length === 0 && obstacle?.kind === 'unknown') throw new Error(obstacle.detail);
  if (found.length === 0) throw new Error('The design is inconsistent, so nothing can run.');

  const shown = shownSolution(params.solution ?? '')?.solution;
  const onTab = found.filter(({ root }) => root.configuration.name === params.configuration);
  const likely = onTab.length > 0 ? onTab : found;
  const chosen =
    found.find((choice) => choiceText(choice) === params.choice) ??
    likely.find(({ predicate }) => shown && new Evaluator(shown).holds(predicate)) ??
    likely[0]!;
  return {
    choices: found.map(choiceText),
    choice: choiceText(chosen),
    witness: witnessJson(chosen.root.witness),
  };
};
