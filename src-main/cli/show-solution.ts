import { joinPath, pathOf } from '@core/model/expression';
import { isBudgetDirection } from '@core/model/model';
import { exactText, roundedText, type Value, valueJson } from '@core/model/value';
import type { Instance } from '@core/solution/instance';
import { linksOf, listInstances, openNeedsOf } from '@core/solution/listing';
import type { DecideOptions } from '../analysis/consistency/decide';
import { type Freedoms, FreeValues } from '../analysis/explore/free-values';
import { freedomText } from '../analysis/explore/freedom';
import type { Range } from '../analysis/explore/ranges';
import type { Settled } from '../analysis/explore/settle';
import { colors } from './colors';
import { printable } from './show-diagnostic';

export const MOST_IN_JSON = 100_000;
const MOST_IN_TEXT = 200;
const LINE_WIDTH = 100;

export function solutionJson(top: Instance, withValues = true): object {
  const { instances, isTruncated } = listInstances(top, MOST_IN_JSON);
  // With no prototype, `__proto__` is a name like any other.
  const configurations: Record<string, string> = Object.create(null);
  const values: Record<string, unknown> = Object.create(null);
  for (const { path, configuration, witness } of instances) {
    configurations[path] = configuration.name;
    if (!withValues) continue;
    for (const [key, value] of witness.values) values[joinPath(path, key)] = valueJson(value);
  }
  return {
    configurations,
    values: withValues ? values : undefined,
    links: linksOf(instances),
    openNeeds: openNeedsOf(instances),
    truncated: isTruncated,
  };
}

/** `null` is unbounded, an open end gives its limit, and one that was not found is left out. */
export function rangeJson(range: Range): object {
  const ends = (['min', 'max'] as const).map((name) => ({ name, ...range[name] }));
  const listed = (kind: 'open' | 'unknown'): object => {
    const names = ends.filter((end) => end.kind === kind).map(({ name }) => name);
    return names.length > 0 ? { [kind]: names } : {};
  };
  const values = ends
    .filter(({ kind }) => kind !== 'unknown')
    .map((end) => [end.name, 'value' in end ? valueJson(end.value) : null]);
  return { ...Object.fromEntries(values), ...listed('open'), ...listed('unknown') };
}

export function freeJson(free: Freedoms): object {
  const json: Record<string, object> = Object.create(null);
  for (const [path, freedom] of free) {
    if (freedom.kind === 'range') json[path] = rangeJson(freedom);
    else if (freedom.kind === 'among') json[path] = { values: freedom.values.map(valueJson) };
    else json[path] = { unknown: ['min', 'max'] };
  }
  return json;
}

/** What is free in the instances that `solutionText` shows. */
export async function freeInText(
  settled: Settled,
  top: Instance,
  options: DecideOptions,
): Promise<Freedoms> {
  const paths = listInstances(top, MOST_IN_TEXT).instances.map(({ path }) => path);
  return new FreeValues(settled, paths, options).all();
}

/** The instance tree, each instance with its configuration, values, links and open needs. */
export function solutionText(top: Instance, free: Freedoms = new Map()): string {
  const { instances, isTruncated } = listInstances(top, MOST_IN_TEXT);
  const lastChildren = new Map(instances.map((instance) => [instance.parent, instance]));
  const indents = new Map<Instance | undefined, string>();
  const lines = instances.flatMap((instance) => {
    const above = indents.get(instance.parent);
    const isLast = lastChildren.get(instance.parent) === instance;
    const indent = above === undefined ? '' : above + (isLast ? '   ' : '│  ');
    indents.set(instance, indent);
    const branch = above === undefined ? '' : above + (isLast ? '└─ ' : '├─ ');
    const margin = indent + (lastChildren.has(instance) ? '│  ' : '   ');
    const details = detailsOf(instance, free, Math.max(40, LINE_WIDTH - margin.length));
    return [
      colors.dim(branch) + headingOf(instance, instance === top),
      ...details.map((line) => colors.dim(margin) + line),
    ];
  });
  if (isTruncated)
    lines.push(`The top ${MOST_IN_TEXT} instances are shown; --at PATH shows a subtree.`);
  return lines.join('\n');
}

function headingOf({ component, configuration, key, path }: Instance, isTop: boolean): string {
  const name =
    path === ''
      ? colors.bold(component.name)
      : `${colors.bold(isTop ? path : key)} : ${component.name}`;
  return configuration.span ? `${name} ${colors.green(`[${configuration.name}]`)}` : name;
}

function detailsOf(instance: Instance, free: Freedoms, width: number): string[] {
  const values = [...instance.witness.values].map(([key, value]) => {
    const freedom = free.get(joinPath(instance.path, key));
    if (!freedom) return `${key} = ${valueText(value)}`;
    const text = freedomText(freedom, value, valueText);
    return freedom.kind === 'example' ? `${key} may be free: ${text}` : `${key} is free: ${text}`;
  });
  const links = instance.witness.links.map(({ consumer, provider }) => {
    const port = instance.follow(consumer.steps)!.component.members.get(consumer.member)!;
    const [from, to] = [pathOf(consumer), pathOf(provider)];
    return port.kind === 'port' && isBudgetDirection(port.direction)
      ? `${from} runs on ${to}`
      : `${to} outputs to ${from}`;
  });
  const needs = instance.openNeeds().map((key) => colors.yellow(`${key} is unserved`));
  return [...wrapped(values, width), ...capped(links).map(colors.dim), ...capped(needs)];
}

export function valueText(value: Value): string {
  if (typeof value === 'string')
    return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(value) ? value : printable(JSON.stringify(value));
  const [rounded, exact] = [roundedText(value), exactText(value)];
  return rounded === exact ? exact : `${exact} (${rounded})`;
}

function wrapped(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length + 2 <= width)
      lines[lines.length - 1] += `, ${item}`;
    else lines.push(item);
  }
  return capped(lines);
}

function capped(lines: string[]): string[] {
  if (lines.length <= MOST_IN_TEXT) return lines;
  return [
    ...lines.slice(0, MOST_IN_TEXT),
    `… and ${lines.length - MOST_IN_TEXT} more lines; --json lists all.`,
  ];
}
