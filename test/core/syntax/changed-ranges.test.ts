import { expect, test } from 'vitest';
import { changedRanges } from '@core/syntax/changed-ranges';
import { parse } from '@core/syntax/parse';
import { applyEdits } from '@core/text/apply-edits';
import { Dice } from '../../oracle/dice';
import { seedsOf } from '../../oracle/seeds';

function component(name, part) {
  const qualities = Array.from({ length: 70 }, (_, at) => `  quality q${at} = ${at} + 1\n`);
  return `component ${name} {\n${qualities.join('')}  component ${part} part\n}\n`;
}

test('what lies between the edits of a rename counts as unchanged', () => {
  const text = component('A', 'Old') + component('B', 'X') + component('C', 'Old');
  const ranges = changedRanges(parse(text), text.replaceAll('Old', 'Newer'));
  const changed = ranges.map(({ fromA, toA }) => text.slice(fromA, toA));
  expect(changed).toEqual(['Old part\n}\n', `\n${component('C', 'Old').split(' part')[0]}`]);
});

test('after edits in many places, the ranges are true and the parse is that of the text alone', () => {
  for (const seed of seedsOf(10)) {
    const dice = new Dice(seed);
    const pieces = [...'ABCDEF'].map((name) => component(name, 'X'));
    const before = pieces.join('');
    const changes = [
      (piece) => piece,
      (piece) => piece,
      (piece) => piece.replace('X', 'Other'),
      (piece) => `/*\n${piece}*/\n`,
      (piece) => `const c = 1 +\n2\n${piece}`,
      (piece) => piece + dice.pick(pieces),
      () => '',
    ];
    const after = pieces.map((piece) => dice.pick(changes)(piece)).join('');

    const edits = changedRanges(parse(before), after).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: after.slice(fromB, toB),
    }));
    expect(applyEdits(before, edits)).toBe(after);
    const [again, afresh] = [parse(after, parse(before)), parse(after)];
    expect(String(again.tree)).toBe(String(afresh.tree));
    expect(JSON.stringify(again.declarations)).toBe(JSON.stringify(afresh.declarations));
  }
});
