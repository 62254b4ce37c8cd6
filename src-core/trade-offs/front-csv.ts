import { csvFormatRows } from 'd3-dsv';
import Fraction from 'fraction.js';
import type { FrontPoint, Goal } from '../contract/front';
import { exactText, isNumber, type Value } from '../model/value';

const SIGNIFICANT_DIGITS = 17;
/** What a spreadsheet would run as a formula, or turn into a number or a date. */
const MISREAD = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^[\s$(.]*\d[\d\s.,:/%eE)+-]*$/;

/** A row a point: its objectives, its choices, its unserved needs and any `values` given for it. */
export function frontCsv(
  goals: readonly Goal[],
  points: readonly FrontPoint[],
  values: readonly ReadonlyMap<string, Value>[] = [],
): string {
  const paths = choicePaths(points);
  const names = [...new Set(values.flatMap((own) => [...own.keys()]))];
  const headings = [
    ...goals.map(({ text }) => text),
    ...paths.map(choiceTitle),
    'unserved needs',
    ...names,
  ];
  const rows = points.map((point, at) => {
    const choices = new Map(point.choices);
    return [
      ...point.objectives.map(({ exact }) => new Fraction(exact)),
      ...paths.map((path) => choices.get(path)),
      new Fraction(point.openNeeds),
      ...names.map((name) => values[at]!.get(name)),
    ];
  });
  return `${csvFormatRows([headings, ...rows].map((row) => row.map(cellOf)))}\n`;
}

/** Every path at which some point makes a choice. */
export function choicePaths(points: readonly FrontPoint[]): string[] {
  const paths = new Set<string>();
  for (const { choices } of points) for (const [path] of choices) paths.add(path);
  return [...paths];
}

export function choiceTitle(path: string): string {
  return path === '' ? '(root)' : path;
}

function cellOf(value: Value | undefined): string {
  if (isNumber(value)) return decimalOf(value);
  const text = String(value ?? '');
  return MISREAD.test(text) ? `'${text}` : text;
}

/** A spreadsheet takes `1/3` for a date. */
function decimalOf(number: Fraction): string {
  const exact = exactText(number);
  if (!exact.includes('/')) return exact;
  const magnitude = String(number.n).length - String(number.d).length;
  return exactText(number.round(Math.max(1, SIGNIFICANT_DIGITS - magnitude)));
}
