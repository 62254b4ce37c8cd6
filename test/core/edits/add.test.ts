import { expect, test } from 'vitest';
import { typedProperty } from '@core/edits/add-member';
import { planEdit } from '@core/edits/plan-edit';
import { compileText } from '../compile-text';
import { edited, linesAfter, PARTS, S } from './edit-text';

const addX = { kind: 'add-property', ...S, name: 'x' } as const;

test('a model grows from an empty file, with types above their users', () => {
  const text = edited('', [
    { kind: 'declare', what: 'system', name: 'S' },
    { kind: 'declare', what: 'component', name: 'GPSReceiver' },
    { kind: 'declare', what: 'budget', name: 'Power' },
    { kind: 'add-property', component: 'Power', name: 'watts' },
    { kind: 'add-configuration', component: 'GPSReceiver', name: 'eco' },
    { kind: 'add-port', component: 'GPSReceiver', direction: 'requires', type: 'Power' },
    {
      kind: 'add-constraint',
      component: 'GPSReceiver',
      configuration: 'eco',
      text: 'power.watts = 1',
    },
    { kind: 'add-instance', ...S, type: 'GPSReceiver' },
    { kind: 'add-instance', ...S, type: 'GPSReceiver' },
    { kind: 'add-constraint', ...S, text: 'low: gpsReceiver.power.watts < 2' },
  ]);
  expect(text).toBe(`budget Power {
  property watts : real additive;
}

component GPSReceiver {
  requires Power power;
  configuration eco {
    power.watts = 1;
  }
}

closed system S {
  component GPSReceiver gpsReceiver;
  component GPSReceiver gpsReceiver2;
  constraint low: gpsReceiver.power.watts < 2;
}
`);
});

test.each([
  ['tabs', 'system S {\n\tproperty a;\n}', 'system S {\n\tproperty a;\n\tproperty x;\n}'],
  [
    'no semicolons',
    'system S {\n    property a\n}',
    'system S {\n    property a\n    property x\n}',
  ],
  ['one line', 'system S { property a }', 'system S { property a; property x; }'],
  ['empty braces', 'system S {}', 'system S {\n  property x;\n}'],
  [
    'a comment',
    'system S {\n  property a; // why\n}',
    'system S {\n  property a; // why\n  property x;\n}',
  ],
  [
    'habits elsewhere',
    'component C {\n\tproperty a\n}\nsystem S { }',
    'component C {\n\tproperty a\n}\nsystem S {\n\tproperty x\n}',
  ],
  [
    'a minus below',
    'system S {\n property a\n property b\n property c;\n -a < 0\n}',
    'system S {\n property a\n property b\n property c;\n property x;\n -a < 0\n}',
  ],
])('new text follows the file: %s', (_, before, after) => {
  expect(edited(before, addX)).toBe(after);
});

test('a new declaration goes below the heading and leaves a comment with its owner', () => {
  expect(
    edited('// Heading\n\n// About S\nsystem S {}\n', { kind: 'declare', what: 'channel' }),
  ).toBe('// Heading\n\nchannel Signal {\n}\n\n// About S\nsystem S {}\n');
});

test('a constant and a value type start with something to change', () => {
  const steps = [
    { kind: 'declare', what: 'typedef', name: 'Grade' },
    { kind: 'declare', what: 'constant', name: 'lanes' },
    { kind: 'set', item: { kind: 'declaration', name: 'lanes' }, part: 'value', text: '4' },
    { kind: 'set', item: { kind: 'declaration', name: 'Grade' }, part: 'type', text: '0..lanes' },
  ] as const;
  expect(edited('', steps)).toBe('const lanes = 4;\n\ntypedef Grade 0..lanes;\n');
});

test('a member of an imported component is written in that file', () => {
  const compilation = compileText({
    'main.qrml': 'import "a.qrml";',
    'a.qrml': 'component S {\n}',
  });
  expect(planEdit(compilation, addX).edits).toEqual([
    { file: 'a.qrml', from: 13, to: 13, insert: '\n  property x;' },
  ]);
});

test('a duplicated configuration keeps its comments and stands below its original', () => {
  const text =
    'system S {\n  configuration a {\n    // why\n    1 < 2\n  }\n  configuration b { }\n}';
  expect(edited(text, { kind: 'add-configuration', ...S, copyOf: 'a' })).toBe(
    text.replace('  configuration b', '  configuration a2 {\n    // why\n    1 < 2\n  }\n$&'),
  );
});

test('the same port in a second configuration gets the same name', () => {
  const lines = ['configuration a { inputs Video video; }', 'configuration b { }'];
  const port = { kind: 'add-port', ...S, configuration: 'b', type: 'Video' } as const;
  expect(linesAfter(lines, { ...port, direction: 'inputs' })).toContain('inputs Video video;');
  expect(linesAfter(lines, { ...port, direction: 'outputs' })).toContain('outputs Video videoOut;');
});

test.each([
  ['mass', 'quality mass;'],
  ['mass = 0.4', 'quality mass = 0.4;'],
  ['parameter n : 1..4 = 2;', 'parameter n : 1..4 = 2;'],
  ['l: real ordered by >=', 'quality l : real ordered by >=;'],
  ['l: real ordered by = = 3', 'quality l : real ordered by = = 3;'],
  ['ok : boolean = 1 <= 2', 'quality ok : boolean = 1 <= 2;'],
])('a typed property: %s', (typed, written) => {
  expect(linesAfter([], typedProperty(S, typed, 'quality'))).toEqual([written]);
});

test.each([
  [{ kind: 'add-instance', component: 'Task', type: 'Task' }, "'Task' cannot hold itself."],
  [
    { kind: 'add-instance', component: 'Task', type: 'Rig' },
    "'Rig' holds 'Task', so it cannot go inside it.",
  ],
  [{ kind: 'declare', what: 'channel', name: 'Task' }, "There is already a component 'Task'."],
  [{ ...addX, name: 'and' }, "'and' is a reserved word."],
  [{ ...addX, name: 'n' }, "That would hide the constant 'n', which 'S' uses."],
  [{ kind: 'add-constraint', ...S, text: 'nope > 1' }, "Unknown name 'nope'."],
  [{ kind: 'add-constraint', ...S, text: 'true } system T {' }, "There is a '}' too many."],
  [{ kind: 'add-constraint', ...S, text: 'true; false' }, 'Write one constraint at a time'],
  [{ kind: 'add-port', ...S, direction: 'inputs', type: 'Cpu' }, "'inputs' takes a channel"],
])('a refusal gives its reason: %j', (gesture, reason) => {
  const text = `${PARTS}const n = 1; component Rig { component Task t; } system S { n = 1; }`;
  expect(edited(text, gesture)).toContain(`refused: ${reason}`);
});

test('a syntax error stops gestures, and another error does not', () => {
  expect(edited('system S { x = }', addX)).toMatch(/^refused: .*syntax error/);
  expect(edited('system S { y = 1; }', addX)).toBe('system S { property x; y = 1; }');
});
