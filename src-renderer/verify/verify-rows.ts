import type { Involved, Outcome, TimedConflict, VerifyResult } from '@core/contract/verify';
import { groupBy } from '@core/group-by';
import { joinPath } from '@core/model/expression';
import { choiceText } from '@core/verify/captions';

/** A result, or a requirement with the result that says most about it. */
export interface VerifyRow {
  readonly key: string;
  readonly title: string;
  readonly status: string;
  /** Absent for a requirement that nothing was shown about. */
  readonly verdict?: Outcome;
  readonly result: VerifyResult;
  readonly subject?: Involved;
  /** Those of the result that concern the row. */
  readonly conflicts: readonly TimedConflict[];
}

export interface HeadingRow {
  readonly key: string;
  readonly title: string;
}

const TITLES = {
  requirements: 'All requirements',
  timing: 'Timing',
  vacuity: '',
  deadlock: 'Deadlock freedom',
  never: 'never',
  range: 'Range of',
};

/** What fails comes first, among the choices and within each. */
export function verifyRows(results: readonly VerifyResult[]): (VerifyRow | HeadingRow)[] {
  const choices = [...groupBy(results, choiceText)];
  return failuresFirst(choices, ([, some]) => some).flatMap(([choice, some]) => {
    const wholes = some.filter(({ kind }) => kind !== 'vacuity').map(resultRow);
    const rows = [wholes, requirementRows(some)].flatMap((part) =>
      failuresFirst(part, (row) => [row]),
    );
    const heading = choice ? [{ key: choice, title: choice }] : [];
    return [...heading, ...rows.map((row) => ({ ...row, key: `${choice}: ${row.key}` }))];
  });
}

function failuresFirst<Item>(
  items: readonly Item[],
  partsOf: (item: Item) => readonly { verdict?: Outcome }[],
): Item[] {
  const fails = (item: Item): number =>
    Number(partsOf(item).some(({ verdict }) => verdict === 'fails'));
  return items.toSorted((a, b) => fails(b) - fails(a));
}

function resultRow(result: VerifyResult): VerifyRow {
  const { kind, instance, name, verdict, timed } = result;
  const title = name ? `${TITLES[kind]} ${joinPath(instance, name)}` : TITLES[kind];
  return {
    key: `${kind} ${title}`,
    title,
    status: verdict,
    verdict,
    result,
    conflicts: timed?.conflicts ?? [],
  };
}

function requirementRows(results: readonly VerifyResult[]): VerifyRow[] {
  const whole = results.find(({ kind }) => kind === 'requirements');
  const clashing = results.find(
    ({ kind, verdict }) => kind !== 'vacuity' && verdict === 'fails' && isTimed(kind),
  );
  const vacuities = new Map(
    results.filter(({ kind }) => kind === 'vacuity').map((one) => [pathOf(one), one]),
  );

  return (whole?.timed?.all ?? []).map((subject): VerifyRow => {
    const title = pathOf(subject);
    const row = (result: VerifyResult, status: string, verdict?: Outcome): VerifyRow => ({
      ...{ key: title, title, subject, result, status, verdict },
      conflicts: [],
    });
    const vacuity = vacuities.get(title);
    if (vacuity?.verdict === 'fails')
      return { ...row(vacuity, 'never fires', 'fails'), conflicts: vacuity.timed!.conflicts };
    const conflicts = clashing?.timed!.conflicts.filter(({ involved }) =>
      involved.some((one) => pathOf(one) === title),
    );
    if (conflicts?.length)
      return {
        ...row(clashing!, clashing === whole ? 'contradiction' : 'dead end', 'fails'),
        conflicts,
      };
    if (vacuity)
      return row(vacuity, vacuity.verdict === 'holds' ? 'can fire' : 'unknown', vacuity.verdict);
    return whole!.verdict === 'holds'
      ? row(whole!, 'can be met', 'holds')
      : row(whole!, 'not checked');
  });
}

function isTimed(kind: VerifyResult['kind']): boolean {
  return kind === 'requirements' || kind === 'timing';
}

function pathOf({ instance, name }: Pick<Involved, 'instance' | 'name'>): string {
  return joinPath(instance, name);
}
