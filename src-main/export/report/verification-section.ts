import type { Timeline } from '@core/contract/timeline';
import type { Involved, VerifyResult } from '@core/contract/verify';
import { COLOURS } from '@core/diagram/svg-colours';
import { type Content, element } from '@core/markup/element';
import type { Compilation } from '@core/model/compile';
import { choiceText, resultTitle, sourceText, tallyText } from '@core/verify/captions';
import { inEnglish } from '@core/verify/english';
import { waveform } from '@core/verify/waveform';
import { withinTime } from '../../analysis/explore/solutions';
import { verify } from '../../analysis/verify/verify';
import { placeText } from '../places';
import type { Subject } from '../subject';
import { behaviorEvidence } from './behavior-evidence';
import { code, list, muted, paragraph, table } from './parts';

const SHARE_OF_TIME = 1 / 3;
const WIDTH = 720;
/** Of the results that fail; the table lists them all. */
const MOST_EXPLAINED = 50;

export async function verificationSection(subject: Subject): Promise<Content> {
  const { compilation, model, root } = subject;
  if (!(await subject.solution())) return undefined;
  const means = subject.means();
  const { results, diagnostics, verdict, remark } = await verify(
    model,
    root,
    withinTime(means, means.seconds * 1000 * SHARE_OF_TIME),
  );
  const notes = list(
    diagnostics.map((one) => [`${one.message} `, muted(placeText(compilation, one))]),
  );
  if (results.length === 0) return notes;

  const rows = results.map((result) => [
    titleOf(result),
    element(result.verdict === 'holds' ? 'span' : 'strong', {}, result.verdict),
    result.summary,
  ]);
  const failures = results.filter((result) => result.verdict === 'fails').slice(0, MOST_EXPLAINED);
  return [
    paragraph(
      `${tallyText(results)}${verdict === 'unknown' && remark ? `; ${remark}` : ''}. `,
      'The results cover every consistent choice of configurations, not only the solution above.',
    ),
    table(['Property', 'Verdict', 'Finding'], rows),
    notes,
    failures.map((result) => evidenceOf(compilation, result)),
  ];
}

function titleOf(result: VerifyResult): Content {
  const choice = choiceText(result);
  return [resultTitle(result), choice && muted(` with ${choice}`)];
}

function evidenceOf(compilation: Compilation, result: VerifyResult): Content {
  if (result.behavior)
    return [element('h3', {}, titleOf(result)), behaviorEvidence(result.behavior)];
  const { subject, conflicts = [] } = result.timed ?? {};
  const statement = ({ instance, location }: Involved): Content[] => {
    const source = sourceText(compilation, location);
    return [instance, code(source), inEnglish(source), muted(placeText(compilation, location))];
  };
  const parts = conflicts.map(({ involved, timeline }) => [
    table(
      ['In', 'Statement', 'Meaning', 'Place'],
      [...new Set([subject ?? [], involved].flat())].map(statement),
    ),
    timeline && figureOf(timeline),
  ]);
  return parts.length > 0 && [element('h3', {}, titleOf(result)), parts];
}

function figureOf(timeline: Timeline): Content {
  return element(
    'figure',
    {},
    waveform(timeline, WIDTH, (name) => COLOURS[name]),
  );
}
