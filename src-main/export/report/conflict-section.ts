import { type ConflictEntry, suspectsOf } from '@core/contract/conflict';
import { conflictCaption, repairsCaption } from '@core/contract/conflict-captions';
import { type Content, element } from '@core/markup/element';
import type { Location } from '@core/model/model';
import { allowanceOf } from '../../analysis/explain/allowance';
import { explain } from '../../analysis/explain/explain';
import { findRepairs } from '../../analysis/explain/repairs';
import { placeText } from '../places';
import type { Subject } from '../subject';
import { code, list, muted, paragraph, table } from './parts';

export async function conflictSection(subject: Subject): Promise<Content> {
  if ((await subject.verdict()).kind !== 'inconsistent') return undefined;
  const { solver, signal, seconds } = subject.means();
  const allowance = allowanceOf(seconds);
  const conflict = await explain(subject, { solver, signal, milliseconds: allowance.conflict });
  const repairs = await findRepairs(subject, suspectsOf(conflict), {
    solver,
    signal,
    milliseconds: allowance.repairs,
  });

  const placeOf = (location?: Location): Content =>
    muted(location ? placeText(subject.compilation, location) : 'pin');
  const rows = conflict.groups.flatMap(({ title, entries }) =>
    entries.map((entry) => [title, statementOf(entry), entry.sentence, placeOf(entry.location)]),
  );
  return [
    conflict.findings.map((finding) => paragraph(element('strong', {}, finding))),
    rows.length > 0 && [
      paragraph(conflictCaption(conflict)),
      table(['In', 'Statement', 'Meaning', 'Place'], rows),
    ],
    element('h3', {}, 'Repairs'),
    paragraph(repairsCaption(repairs)),
    list(
      repairs.repairs.map(({ title, detail, location }) => [
        `${title} (${detail}) `,
        placeOf(location),
      ]),
    ),
  ];
}

function statementOf({ name, text }: ConflictEntry): Content {
  return code(name ? `${name}: ${text}` : text);
}
