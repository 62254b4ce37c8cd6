import { describe, expect, test } from 'vitest';
import { pathOf } from '@core/model/expression';
import { applyEdits } from '@core/text/apply-edits';
import { warningsOf } from '@core/warnings/warnings';
import { compileText, diagnose, fixed, validModel } from '../compile-text';

const LAMP = `component Lamp {
  behavior {
    location off, lit; final off;
    var uses : 0..3 = 0;
    on press: off -> lit when uses < 3 do uses := uses + 1;
    on dim: lit -> off;
    step burn: lit -> off;
  }
}`;
const inSystem = (members: string) => `${LAMP} system S { signal a : boolean; ${members} }`;
const dynamicsOf = (members: string) =>
  validModel(inSystem(members)).components.get('S').shared.dynamics;

describe('requirements', () => {
  test('each pattern keeps its parts', () => {
    const { requirements } = dynamicsOf(`
      requirement P1: always a
      requirement P2: when a for 2 then not a
      assume P3: when a
        then not a
        within 1.5 s
      requirement P4: when a then a for 1s
        until not a
      requirement P5: when a for 2 * 3 then a
        for 4`);
    const shapes = requirements.map(({ trigger, held, within, lasting, release }) => [
      !!trigger,
      ...[held, within, lasting].map((duration) => duration && Number(duration.amount)),
      !!release,
    ]);
    expect(shapes).toEqual([
      [false, undefined, undefined, undefined, false],
      [true, 2, undefined, undefined, false],
      [true, undefined, 1_500_000, undefined, false],
      [true, undefined, undefined, 1_000_000, true],
      [true, 6, undefined, 4, false],
    ]);
    expect(requirements.map(({ isAssumption }) => isAssumption).indexOf(true)).toBe(2);
  });

  test('signals are no part of the design', () => {
    const model = validModel(
      'channel C { property rate; signal x : 0..3; } system S { signal y : real; inputs C c; }',
    );
    expect([...model.portTypes.get('C').fields.keys()]).toEqual(['rate']);
    expect([...model.components.get('S').members.keys()]).toEqual(['c']);
  });

  test('the new words stay legal as names', () => {
    const words =
      'signal tick requirement assume behavior location final var on step interaction never always when then for within until at do broadcast ms s';
    const members = words.split(' ').map((word) => `property ${word}; ${word} = 1; 2 > ${word};`);
    const { shared } = validModel(`system S { ${members.join('\n')} }`).components.get('S');
    expect(shared.statements).toHaveLength(2 * members.length);
    expect(shared.dynamics).toBeUndefined();
  });
});

describe('behaviour', () => {
  test('binders of a fixed array are distinct, and coinciding participants are skipped', () => {
    const { interactions } = dynamicsOf(`component Lamp p[3];
      interaction pair(i, j in p): p[i].press, p[j].dim;
      interaction double(i in p): p[i].press, p[(2 * i) % 3].dim;
      interaction left(i in p): p[i].press, p[i - 1].dim when i > 0;`);
    const indices = interactions.map(({ cases }) => cases.map((one) => one.indices.join('')));
    expect(indices).toEqual([
      ['01', '02', '10', '12', '20', '21'],
      ['1', '2'],
      ['1', '2'],
    ]);
  });

  test('an ordered quantifier over a fixed array is written out', () => {
    const { nevers } = dynamicsOf(
      'component Lamp p[3]; never n(i in p): exists j > i: p[j].uses = 3;',
    );
    expect(nevers[0].cases.map(({ indices }) => indices)).toEqual([[0], [1]]);
    expect(nevers[0].cases[0].predicate.operands.map(({ left }) => pathOf(left))).toEqual([
      'p[1].uses',
      'p[2].uses',
    ]);
  });

  test('binders of a [*] array stay open, with names of their own', () => {
    const { nevers } = dynamicsOf(
      'component Lamp p[*]; never n(i in p): forall i < i: p[i] at off | lit;',
    );
    const [{ binders, predicate }] = nevers[0].cases;
    expect(binders.map(({ name }) => name)).toEqual(['i']);
    expect(predicate.over).toMatchObject({ name: "i'", only: { relation: '<', binder: 'i' } });
    expect(predicate.operands[0].subject.steps).toMatchObject([{ binder: "i'" }]);
  });

  test('a user is checked again when a location or a signal changes', () => {
    const text = inSystem('component Lamp p; never n: p at lit;');
    const before = compileText(text);
    const after = compileText(text.replace(LAMP, LAMP.replaceAll('lit', 'shining')), before);
    expect(after.diagnostics.map(({ code }) => code)).toContain('unknown-name');

    const reader = 'component C { property x : real; } system S { component C c; c.x = 1; }';
    const changed = compileText(reader.replace('property', 'signal'), compileText(reader));
    expect(changed.isValid).toBe(false);
  });
});

test.each([
  ['misplaced', '«a»;'],
  ['misplaced', 'signal b : boolean = «true»;'],
  ['type-mismatch', 'signal «b»;'],
  ['duplicate-name', 'requirement R: always a; assume «R»: always a;'],
  ['duplicate-name', 'tick 1 ms; configuration k { «tick» 2 ms; }'],
  ['duration', 'tick «5»;'],
  ['duration', 'requirement R: when a then a within «1.5»;'],
  ['duration', 'requirement R: when a then a within «-1» ms;'],
  ['duration', 'requirement R: when a then a within 2 «sec»;'],
  ['unsupported', 'requirement R: when a for 1 then a within «2»;'],
  ['syntax', 'requirement R: when a then a«;»'],
  ['syntax', 'requirement R: «a»;'],
  ['misplaced', 'component Lamp p; requirement R: always «p.uses» = 1;'],
  ['misplaced', 'component Lamp p; «p at off»;'],
  ['misplaced', 'never n: «a»;'],
  ['misplaced', '«location here;»'],
  ['unknown-name', 'component Lamp p; never n: p at «of»;'],
  ['unknown-name', 'component Lamp p; interaction i: p.«pres»;'],
  ['type-mismatch', 'component Lamp p; interaction i: p.«burn»;'],
  ['double-update', 'component Lamp p; interaction i: p.press do «p.uses» := 0;'],
  ['type-mismatch', 'component Lamp p; interaction i: p.dim do p.uses := «p.uses / 2»;'],
  ['type-mismatch', 'component Lamp p[*]; never n(i in p): p[«i + 1»] at off;'],
  ['type-mismatch', 'component Lamp p[*]; never n(i in p): «i» = 0;'],
  ['type-mismatch', 'component Lamp p[2]; interaction n: p[0].dim broadcast «p[1].dim»;'],
  ['index-range', 'component Lamp p[2]; never n(i in p): p[«i + 1»] at off;'],
  ['type-mismatch', 'behavior { location x; var v : 0..1 = «2»; }'],
  ['unknown-name', 'behavior { location x; step s: x -> «y»; }'],
])('%s: %s', (code, members) => {
  expect(diagnose(inSystem(members))).toContain(code);
});

test.each([
  ['requirement R: when a then a;', "Expected 'within' or 'for'"],
  ['requirement R: when a within 3;', "Expected 'then'"],
  ['behavior { location x; step s: x => x; }', "Expected '->'"],
  ['behavior { location x; var v : integer = 0; step s: x -> x do v = 1; }', "Expected ':='"],
  ['behaviour { location x; }', "spelled 'behavior'"],
])('%s says %s', (members, message) => {
  expect(compileText(inSystem(members)).diagnostics[0].message).toContain(message);
});

test('a misspelt unit has a fix', () => {
  expect(fixed('system S { tick 5 msec; }')).toBe('system S { tick 5 ms; }');
});

test('an edge that no interaction of a system names gets a warning', () => {
  const text = inSystem('component Lamp p[*]; interaction i(k in p): p[k].press;');
  const [{ code, fix }, ...others] = warningsOf(compileText(text));
  expect([code, others]).toEqual(['unused-event', []]);
  expect(applyEdits(text, fix.changes)).toBe(text.replace('on dim', 'step dim'));
  expect(warningsOf(compileText(text.replace('.press;', '.press broadcast p.dim;')))).toEqual([]);
  expect(warningsOf(compileText(LAMP))).toEqual([]);
});
