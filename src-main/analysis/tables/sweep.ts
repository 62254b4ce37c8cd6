import { type Exact, order } from '@core/model/exact';
import { type Row, undominated } from './dominance';
import { compute, type Gate, type Operator, WANTS } from './gate';
import { NoTables } from './no-tables';
import type { Pace } from './pace';
import type { Schedule, Stage } from './schedule';

interface Design extends Row {
  readonly option: number;
  readonly before?: Design;
}

const FEW_RIVALS = 16;
const MOST_ROWS = 1_000_000;
const MOST_CELLS_IN_ALL = 150_000_000;

/**
 * Makes the choices one at a time, keeping the table of what they can lead to. Gives the options
 * of one design for each Pareto-optimal vector of the goals, unless `mostKept` made it drop rows.
 */
export async function sweep(
  { stages, constants, goals, wants, leanings, isHopeless }: Schedule,
  optionCounts: readonly number[],
  pace: Pace,
  mostKept = Infinity,
): Promise<{ designs: number[][]; isComplete: boolean }> {
  const lastId = [...wants.keys(), ...leanings.keys()].reduce(
    (last, { id }) => Math.max(last, id),
    0,
  );
  const known = new Array<Exact>(lastId + 1).fill(0);
  for (const { id, low } of constants) known[id] = low;
  let columns: readonly Gate[] = [];
  let rows: Design[] = isHopeless ? [] : [{ cells: [], option: 0 }];
  let cells = 0;
  let isComplete = true;

  for (const [step, stage] of stages.entries()) {
    const count = rows.length * optionCounts[step]!;
    cells += count * (stage.gates.length + stage.columns.length);
    if (count > MOST_ROWS || cells > MOST_CELLS_IN_ALL)
      throw new NoTables('the table is too large');
    const longer = extend(rows, columns, stage, optionCounts[step]!, known);
    ({ columns } = stage);
    rows = undominated(
      longer,
      columns.map((column) => wants.get(column) ?? 0),
      // An implied demand does most of the pruning, and comparing all rows would cost more than it saves.
      leanings.size > 0 ? FEW_RIVALS : Infinity,
    );
    if (rows.length > mostKept) {
      const guide = columns.findLastIndex((column) => !wants.has(column));
      rows =
        guide < 0
          ? spread(rows, mostKept)
          : leading(rows, guide, leanings.get(columns[guide]!)!, mostKept);
      isComplete = false;
    }
    await pace.breathe();
  }

  const points = rows.map((design) => ({
    design,
    cells: goals.map((goal) => design.cells[columns.indexOf(goal)] ?? goal.low),
  }));
  const best = undominated(
    points,
    goals.map(() => WANTS.high),
  );
  return { designs: best.map(({ design }) => optionsOf(design)), isComplete };
}

/** Those that leave the most room under an implied demand. */
function leading(rows: Design[], column: number, want: number, count: number): Design[] {
  const sign = want === WANTS.high ? -1 : 1;
  return rows.sort((a, b) => sign * order(a.cells[column]!, b.cells[column]!)).slice(0, count);
}

/** From the first to the last, evenly. */
function spread(rows: readonly Design[], count: number): Design[] {
  const gap = (rows.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, at) => rows[Math.round(at * gap)]!);
}

function extend(
  rows: readonly Design[],
  columnsBefore: readonly Gate[],
  { gates, checks, columns }: Stage,
  options: number,
  known: Exact[],
): Design[] {
  const tables = gates.filter(({ operator }) => operator === 'table');
  const computed = gates
    .filter(({ operator }) => operator !== 'table')
    .map((gate) => ({ gate, operands: gate.inputs.map((): Exact => 0) }));
  const read = ({ id }: Gate): Exact => known[id]!;
  const longer: Design[] = [];
  for (let option = 0; option < options; option++) {
    for (const { id, numbers } of tables) known[id] = numbers[option]!;
    for (const before of rows) {
      for (let at = 0; at < columnsBefore.length; at++)
        known[columnsBefore[at]!.id] = before.cells[at]!;
      for (const { gate, operands } of computed) {
        for (let at = 0; at < operands.length; at++) operands[at] = known[gate.inputs[at]!.id]!;
        known[gate.id] = compute(gate.operator as Operator, operands, gate.numbers);
      }
      if (checks.every(read)) longer.push({ cells: columns.map(read), option, before });
    }
  }
  return longer;
}

function optionsOf(last: Design): number[] {
  const options: number[] = [];
  for (let design = last; design.before; design = design.before) options.push(design.option);
  return options.reverse();
}
