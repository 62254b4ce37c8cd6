import type { Goal } from '../contract/front';
import { CheckContext } from '../model/check-context';
import { checkNumeric } from '../model/check-number';
import type { Compilation } from '../model/compile';
import { type Expression, visitExpression } from '../model/expression';
import { locate, type Objective } from '../model/model';
import { reportInto } from '../model/report';
import { parseExpression } from '../syntax/parse';
import type { Problem } from '../syntax/problem';

export interface NamedObjective extends Objective, Goal {}

export class ObjectiveError extends Error {}

/** The objectives in the root's text. One that several configurations repeat counts once. */
export function writtenObjectives(compilation: Compilation, root: string): NamedObjective[] {
  const found = new Map<string, NamedObjective>();
  for (const objective of objectivesIn(compilation, root)) {
    const key = `${objective.goal} ${objective.text}`;
    const earlier = found.get(key)?.expression;
    const expression = earlier ? either(earlier, objective.expression) : objective.expression;
    found.set(key, { ...objective, expression });
  }
  return [...found.values()];
}

/** Each `minimize` and `maximize` statement of the root. */
export function objectivesIn({ model, files }: Compilation, root: string): NamedObjective[] {
  const { shared, configurations } = model.components.get(root)!;
  return [shared, ...configurations]
    .flatMap((body) => body.objectives)
    .map((objective) => {
      const { file, from, to } = locate(model, root, objective.span);
      return { ...objective, text: onOneLine(files.get(file)!.text.slice(from, to)) };
    });
}

/** Reads an objective as typed in an option or a field. Throws `ObjectiveError`. */
export function readObjective(compilation: Compilation, root: string, typed: Goal): NamedObjective {
  const { goal } = typed;
  const text = typed.text.trim();
  const written = writtenObjectives(compilation, root).find((other) => other.text === text);
  if (written) return { ...written, goal };

  const syntax = parseExpression(text);
  const { definitions } = compilation;
  const problems: Problem[] = [];
  const scope = { definitions, component: definitions.component(root) };
  const expression = syntax && checkNumeric(new CheckContext(scope, reportInto(problems)), syntax);
  if (expression && problems.length === 0)
    return { goal, text, expression, span: { from: 0, to: 0 } };
  const cause = problems[0]?.message ?? "It is not an expression, such as 'cost' or 'a.mass / 2'.";
  throw new ObjectiveError(`Cannot ${goal} '${text}': ${cause}`);
}

function onOneLine(source: string): string {
  return source.replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ').replace(/\s+/g, ' ');
}

/** The same text reads different alternatives in different configurations; `max` skips the absent. */
function either(first: Expression, second: Expression): Expression {
  if (componentsOn(first) === componentsOn(second)) return first;
  const sort = first.sort === second.sort ? first.sort : 'real';
  return { kind: 'max', sort, operands: [first, second] };
}

function componentsOn(expression: Expression): string {
  const names: string[] = [];
  visitExpression(expression, (part) => {
    const place = part.kind === 'used' ? part.port : part;
    if ('steps' in place) names.push(...place.steps.map(({ component }) => component));
  });
  return names.join();
}
