import { type Exact, order } from '@core/model/exact';
import { WANTS } from './gate';
import { NoTables } from './no-tables';

export interface Row {
  readonly cells: readonly Exact[];
}

const MOST_COMPARISONS = 200_000_000;

/** Drops each row that another is at least as good as in every column; `wants` says what is good, or is 0. With `mostRivals`, some such rows may stay. */
export function undominated<Kept extends Row>(
  rows: Kept[],
  wants: readonly number[],
  mostRivals = Infinity,
): Kept[] {
  const columns = [...wants.keys()];
  const fixed = columns.filter((column) => wants[column] === WANTS.exact);
  const directed = columns.filter(
    (column) => wants[column] === WANTS.low || wants[column] === WANTS.high,
  );
  const signs = wants.map((want) => (want === WANTS.high ? -1 : 1));
  const compare = (among: readonly number[], a: Row, b: Row): number => {
    for (const column of among) {
      const difference = order(a.cells[column]!, b.cells[column]!);
      if (difference !== 0) return difference * signs[column]!;
    }
    return 0;
  };
  const sortOrder = [...fixed, ...directed];
  rows.sort((a, b) => compare(sortOrder, a, b));

  // After sorting, only an earlier row of its group can beat a row, and none is worse in the first column.
  const rest = directed.slice(1);
  const beats = (a: Row, b: Row): boolean =>
    rest.every((column) => order(a.cells[column]!, b.cells[column]!) * signs[column]! <= 0);
  const kept: Kept[] = [];
  let rivals: Kept[] = [];
  let comparisons = 0;
  for (const row of rows) {
    if (rivals.length > 0 && compare(fixed, rivals[0]!, row) !== 0) rivals = [];
    comparisons += rivals.length;
    if (comparisons > MOST_COMPARISONS) throw new NoTables('the table has too many columns');
    if (rivals.findLast((rival) => beats(rival, row))) continue;
    kept.push(row);
    rivals = rivals.filter((rival) => !beats(row, rival));
    if (rivals.push(row) > mostRivals) rivals.shift();
  }
  return kept;
}
