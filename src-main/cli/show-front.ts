import type { FrontPoint, Goal } from '@core/contract/front';
import { unservedText } from '@core/solution/listing';
import { choicePaths, choiceTitle } from '@core/trade-offs/front-csv';
import { colors } from './colors';
import { printable } from './show-diagnostic';

const LINE_WIDTH = 120;
const GAP = '  ';

interface Column {
  /** The heading first. */
  readonly cells: readonly string[];
  readonly isNumeric?: boolean;
}

/** The lines of a table with a row a point. */
export function frontText(goals: readonly Goal[], points: readonly FrontPoint[]): string[] {
  if (points.length === 0) return [];
  const column = (heading: string, cellOf: (point: FrontPoint) => string): Column => ({
    cells: [heading, ...points.map(cellOf)].map(printable),
  });
  const columns: Column[] = [
    column('#', ({ id }) => String(id + 1)),
    ...goals.map(({ goal, text }, at) =>
      column(`${goal.slice(0, 3)} ${text}`, ({ objectives }) => objectives[at]!.text),
    ),
  ].map((numbers) => ({ ...numbers, isNumeric: true }));

  const paths = choicePaths(points);
  let [width, shown] = [columns.reduce((sum, it) => sum + widthOf(it) + GAP.length, 0), 0];
  for (const path of paths) {
    const choiceOf = ({ choices }: FrontPoint): string =>
      choices.find(([other]) => other === path)?.[1] ?? '-';
    const choices = column(choiceTitle(path), choiceOf);
    width += widthOf(choices) + GAP.length;
    if (width > LINE_WIDTH) break;
    columns.push(choices);
    shown++;
  }

  const lines = tableOf(columns).map((line, row) => {
    if (row === 0) return colors.bold(line.trimEnd());
    const openNeeds = BigInt(points[row - 1]!.openNeeds);
    return openNeeds > 0n ? line + GAP + colors.yellow(unservedText(openNeeds)) : line.trimEnd();
  });
  if (shown < paths.length)
    lines.push(`${paths.length - shown} more choices do not fit; --csv and --json list them.`);
  return lines;
}

function tableOf(columns: readonly Column[]): string[] {
  const padded = columns.map((column) => {
    const width = widthOf(column);
    return column.cells.map((cell) =>
      column.isNumeric ? cell.padStart(width) : cell.padEnd(width),
    );
  });
  return padded[0]!.map((_, row) => padded.map((cells) => cells[row]).join(GAP));
}

function widthOf({ cells }: Column): number {
  return cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
}
