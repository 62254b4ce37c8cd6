import type { Goal } from '../contract/front';
import type { Gesture } from '../edits/gesture';
import { memberAround } from '../edits/statement';
import type { Compilation } from '../model/compile';
import { objectivesIn } from './objectives';

/** What makes `wanted` the objectives of the root's text. Those that are there keep their place. */
export function objectiveGestures(
  compilation: Compilation,
  root: string,
  wanted: readonly Goal[],
): Gesture[] {
  const written = objectivesIn(compilation, root);
  // From the last to the first, so that no change moves the place of the next.
  const changes = written
    .toSorted((a, b) => b.span.from - a.span.from)
    .flatMap(({ goal, text, span }): Gesture[] => {
      const namesakes = wanted.filter((other) => other.text === text);
      if (namesakes.some((other) => other.goal === goal)) return [];
      const at = memberAround(compilation, root, span)!.member.from;
      const [turned] = namesakes;
      return [{ kind: 'rewrite', component: root, at, text: turned ? statementOf(turned) : '' }];
    });
  const additions = wanted
    .filter(({ text }) => !written.some((other) => other.text === text))
    .map((goal): Gesture => ({ kind: 'add-constraint', component: root, text: statementOf(goal) }));
  return [...changes, ...additions];
}

function statementOf({ goal, text }: Goal): string {
  return `${goal} ${text}`;
}
