import { LIMITS } from '@core/limits';
import { locate } from '@core/model/model';
import type { Unknown } from '../../smt/solver';
import { negation } from '../explore/predicates';
import type { Solutions } from '../explore/solutions';
import { type Choice, choiceAround, type Refusal } from './choice';
import type { Concerns } from './concerns';

export interface Choices {
  readonly found: readonly Choice[];
  /** What kept the list from being complete. */
  readonly obstacle?: Refusal | Unknown;
}

/** Each consistent choice of the configurations and links that matter. */
export async function listChoices(solutions: Solutions, concerns: Concerns): Promise<Choices> {
  const found: Choice[] = [];
  for (;;) {
    const next = await solutions.find(...found.map(({ predicate }) => negation(predicate)));
    if (next.kind === 'inconsistent') return { found: found.sort(inWrittenOrder) };
    if (next.kind === 'unknown') return { found, obstacle: next };
    if (found.length >= LIMITS.verifiedChoices)
      return { found, obstacle: tooMany(solutions, found) };
    const choice = await choiceAround(next.solution, concerns, solutions);
    if (choice.kind !== 'choice') return { found, obstacle: choice };
    found.push(choice);
    if (isCertain(choice)) return { found };
  }
}

/** With nothing to choose, the solver need not be asked for another choice. */
function isCertain({ predicate }: Choice): boolean {
  return predicate.kind === 'constant';
}

function inWrittenOrder(one: Choice, other: Choice): number {
  const keyOf = ({ root, configurations, links }: Choice): string =>
    JSON.stringify([configurations.map(([path]) => root.at(path)!.witness.configuration), links]);
  return keyOf(one).localeCompare(keyOf(other), 'en', { numeric: true });
}

function tooMany({ model, root }: Solutions, [first]: readonly Choice[]): Refusal {
  const [path, configuration] = first!.configurations[0] ?? [];
  const example = path === undefined ? '' : `, such as --pin ${path}=${configuration}`;
  const message = `Over ${LIMITS.verifiedChoices} choices of configurations and links matter in '${root}'. Narrow them with pins${example}.`;
  const location = locate(model, root, { from: 0, to: 0 });
  return {
    kind: 'refusal',
    diagnostic: { code: 'limit', severity: 'error', message, ...location },
  };
}
