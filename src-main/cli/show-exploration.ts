import { joinPath } from '@core/model/expression';
import type { Exploration } from '../analysis/explore/explore';
import { rangeText } from '../analysis/explore/range-text';
import { colors } from './colors';
import { rangeJson, valueText } from './show-solution';

export function explorationJson(explorations: readonly Exploration[]): object {
  const configurations: Record<string, object> = Object.create(null);
  for (const { path, viable, dead, unknown } of explorations)
    configurations[path] = { viable, dead, unknown };
  const ranges = explorations.flatMap(({ path, ranges }) =>
    [...ranges].map(([name, range]) => [joinPath(path, name), rangeJson(range)]),
  );
  return { configurations, ranges: Object.fromEntries(ranges) };
}

/** A paragraph for each instance that has a choice or a quality. */
export function explorationText(
  root: string,
  explorations: readonly Exploration[],
  isTruncated: boolean,
): string {
  const lines = explorations.flatMap((exploration) => {
    const rows = [
      ...configurationRows(exploration),
      ...[...exploration.ranges].map(([name, range]): Row => [name, rangeText(range, valueText)]),
    ];
    if (rows.length === 0) return [];
    const width = Math.max(...rows.map(([label]) => label.length));
    const body = rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`);
    return [colors.bold(exploration.path || root), ...body];
  });
  if (lines.length === 0) lines.push('There is no configuration to choose and no numeric quality.');
  const first = explorations.find(({ dead }) => dead.length > 0);
  if (first) {
    const pin = `${first.path}=${first.dead[0]}`;
    lines.push('', `To see why one is dead: qrml check FILE --pin "${pin}"`);
  }
  if (isTruncated)
    lines.push(
      '',
      `The top ${explorations.length} instances are shown; --at PATH explores a subtree.`,
    );
  return lines.join('\n');
}

type Row = readonly [label: string, text: string];

function configurationRows({ viable, dead, unknown }: Exploration): Row[] {
  if (viable.length + unknown.length === 0) return [['dead', colors.red('it is never present')]];
  if (viable.length === 1 && dead.length + unknown.length === 0) return [];
  const isForced = viable.length === 1 && unknown.length === 0;
  const rows = [
    [isForced ? 'forced' : 'viable', viable, colors.green],
    ['dead', dead, colors.red],
    ['unknown', unknown, colors.yellow],
  ] as const;
  return rows.flatMap(([label, names, paint]) =>
    names.length > 0 ? [[label, paint(names.join(', '))]] : [],
  );
}
