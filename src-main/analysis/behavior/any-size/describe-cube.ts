import { valueText, variablePath } from '@core/behavior/describe';
import { fractionOf, isUndefined } from '@core/model/exact';
import type { Formula } from '@core/behavior/formula';
import { groupBy } from '@core/group-by';
import { exactText } from '@core/model/value';
import { withoutIndices } from '../goals-of';
import type { Cube } from './cube';
import { bitsOf, FIXED, maskOf, type Stage } from './stage';
import type { Tally } from './tally';

/** As a `never` would say it: `(i, j in c): c[i] at E | M and c[j] at S`. */
export function cubeText({ stage, masks, facts }: Cube, isOrdered: boolean): string {
  const named = stage.elements.map(({ array, index }, at) => ({
    array: stage.arrays[array]!,
    index,
    name: 'ijklmn'[at] ?? `i${at}`,
  }));
  const groups = [...groupBy(named, ({ array }) => array)];
  const binders = groups.map(([array, all]) => `${all.map(nameOf).join(', ')} in ${array}`);
  const order = (isOrdered ? groups : []).flatMap(([, all]) =>
    all.slice(1).map(({ name }, at) => `${all[at]!.name} < ${name}`),
  );
  const literals = [
    ...[...masks].sort(([a], [b]) => a - b).map(([cell, mask]) => maskText(stage, cell, mask)),
    ...facts.map((fact) => factText(stage, fact)),
  ];
  const body = named.reduce(
    (text, { array, index, name }) => text.replaceAll(` ${array}[${index}]`, ` ${array}[${name}]`),
    ` ${[...order, ...literals].join(' and ')}`.replaceAll('(', '( '),
  );
  return `(${binders.join(', ')}):${body.replaceAll('( ', '(')}`;
}

/** Such as `count(p[...] at reading) <= gate.readers`. */
export function tallyText({ terms, bound }: Tally, smallest: Stage): string {
  const sides: [string[], string[]] = [[], []];
  for (const { cell, location, weight } of terms) {
    const text =
      location === undefined
        ? variablePath(smallest.system, smallest.variableOf(cell))
        : `count(${maskText(smallest, cell, maskOf([location]))})`;
    const general = smallest.owners[cell] === FIXED ? text : withoutIndices(text);
    const factor = Math.abs(weight) === 1 ? '' : `${Math.abs(weight)} * `;
    sides[weight > 0 ? 0 : 1].push(factor + general);
  }
  if (bound !== 0) sides[bound > 0 ? 1 : 0].push(String(Math.abs(bound)));
  return sides.map((side) => side.join(' + ') || '0').join(' <= ');
}

function nameOf({ name }: { name: string }): string {
  return name;
}

function maskText(stage: Stage, cell: number, mask: bigint): string {
  const { system } = stage;
  const variable = stage.variableOf(cell);
  if (variable < 0) {
    const { path, component, locations } = system.automata[cell]!;
    const names = bitsOf(mask).map((bit) => locations[bit]);
    return `${path || component} at ${names.join(' | ')}`;
  }
  const path = variablePath(system, variable);
  if (system.variables[variable]!.type.sort === 'boolean') return mask & 1n ? `not ${path}` : path;
  const textsOf = (values: bigint): string[] =>
    bitsOf(values).map((bit) => valueText(system, variable, stage.lowOf(cell) + bit));
  const [inside, outside] = [textsOf(mask), textsOf(stage.domains[cell]! & ~mask)];
  if (inside.length === 1) return `${path} = ${inside[0]}`;
  return outside.length === 1 ? `${path} != ${outside[0]}` : `${path} in [${inside.join(', ')}]`;
}

function factText(stage: Stage, formula: Formula): string {
  if (formula.kind === 'variable') return variablePath(stage.system, formula.variable);
  if (formula.kind === 'constant')
    return isUndefined(formula.value) ? 'undefined' : exactText(fractionOf(formula.value));
  if (formula.kind === 'at') throw new Error('A fact reads no location.');

  const { kind } = formula;
  const operands = formula.operands.map((operand) => {
    const isTight =
      !('operands' in operand) ||
      (operand.kind === '*' && kind === '+') ||
      (kind === 'compare' && !['compare', 'not', 'all', 'any'].includes(operand.kind));
    return isTight ? factText(stage, operand) : `(${factText(stage, operand)})`;
  });
  if (kind === 'not') return `not ${operands[0]}`;
  if (kind === 'min' || kind === 'max') return `${kind}(${operands.join(', ')})`;
  const words = { all: 'and', any: 'or' } as Record<string, string>;
  const operator = formula.kind === 'compare' ? formula.relation : (words[kind] ?? kind);
  return operands.join(` ${operator} `).replaceAll('-1 * ', '-').replaceAll('+ -', '- ');
}
