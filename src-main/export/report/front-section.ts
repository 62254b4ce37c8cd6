import type { FrontPoint } from '@core/contract/front';
import type { Content } from '@core/markup/element';
import { unservedText } from '@core/solution/listing';
import { choiceTitle } from '@core/trade-offs/front-csv';
import { caveatsOf, countText } from '@core/trade-offs/front-summary';
import { writtenObjectives } from '@core/trade-offs/objectives';
import { undeterminedUnder } from '@core/warnings/rests-on';
import { withinTime } from '../../analysis/explore/solutions';
import { describePoint } from '../../analysis/optimize/describe-point';
import { bestFirst } from '../../analysis/optimize/design';
import { optimize } from '../../analysis/optimize/optimize';
import type { Subject } from '../subject';
import { frontChart } from './front-chart';
import { list, muted, note, paragraph, separated, table, value } from './parts';

const MOST_ROWS = 200;
const SHARE_OF_TIME = 1 / 3;

export async function frontSection(subject: Subject): Promise<Content> {
  const { compilation, model, root } = subject;
  const objectives = writtenObjectives(compilation, root);
  if (objectives.length === 0 || !(await subject.solution())) return undefined;
  const means = subject.means();
  const { designs, status } = await optimize(
    model,
    root,
    objectives,
    withinTime(means, means.seconds * 1000 * SHARE_OF_TIME),
  );
  const sorted = bestFirst(designs, objectives);
  const points = sorted.slice(0, MOST_ROWS).map(describePoint);
  const expressions = objectives.map(({ expression }) => expression);
  const { note: invented } = undeterminedUnder(compilation, root, expressions);

  const headings = objectives.map(({ goal, text }) => ({ numbers: `${goal} ${text}` }));
  const counted = sorted.map(({ openNeeds }) => ({ openNeeds: String(openNeeds) }));
  return [
    paragraph(
      `The root’s objectives have ${countText(counted, status)}. The solution above need not be one of them.`,
    ),
    list([...caveatsOf(objectives, status, sorted.length), ...(invented ? [invented] : [])]),
    objectives.length > 1 && sorted.length > 1 && frontChart(objectives, sorted),
    points.length > 0 && table([{ numbers: '#' }, ...headings, 'Choices'], points.map(rowOf)),
    points.length < sorted.length &&
      note(`The first ${MOST_ROWS} are listed; qrml optimize --csv gives all.`),
  ];
}

function rowOf({ id, objectives, choices, openNeeds }: FrontPoint): Content[] {
  const chosen = choices.map(([path, choice]): Content => [
    muted(`${choiceTitle(path)}\u00a0`),
    choice,
  ]);
  if (openNeeds !== '0') chosen.push(unservedText(BigInt(openNeeds)));
  return [String(id + 1), ...objectives.map(value), separated(chosen, ', ')];
}
