import { expect, test } from 'vitest';
import { blockFace } from '@core/diagram/block-face';
import { describe } from '@core/diagram/describe';
import { elementOf } from '@core/diagram/hit';
import { annotate } from '@core/diagram/labels';
import { Reading } from '@core/diagram/reading';
import { draw } from './draw';

const named = (values) =>
  Object.entries(values).map(([name, exact]) => [name, { text: `${exact}`, exact: `${exact}` }]);
const state = (
  component,
  { configuration = 'default', values = {}, loads = {}, openNeeds = [] } = {},
) => ({
  ...{ component, configuration, openNeeds },
  values: named(values),
  loads: named(loads),
});
const readingOf = (children, links = []) =>
  new Reading({ ...state('S'), children: Object.entries(children), links });
const words = (marks) => marks.flatMap(({ text }) => text ?? []);

const LAMP =
  'component Lamp { quality watts; configuration dim { } configuration bright { requires Cpu cpu; } }';

test('a block shows its elected configuration and qualities, and a gauge for each additive budget', () => {
  const { blocks } = draw(`${LAMP} system S { component Lamp lamp; component Core c; }`).diagram;
  const reading = readingOf({
    lamp: state('Lamp', { configuration: 'dim', values: { watts: 4 } }),
    c: state('Core', { values: { 'cpu.mips': 800 }, loads: { 'cpu.mips': 200 } }),
  });
  expect(words(blockFace(blocks.get('lamp')))).toEqual(['lamp', '2 configurations', 'watts', '–']);
  expect(words(blockFace(blocks.get('lamp'), reading))).toEqual(['lamp', 'dim', 'watts', '4']);
  const face = blockFace(blocks.get('c'), reading);
  expect(words(face)).toEqual(['c', 'mips', '200 of 800']);
  const [track, fill] = face.slice(-2);
  expect(fill.width / track.width).toBe(0.25);
});

test('a block of one configuration says so, and a shared one does not', () => {
  const text = 'system S { component Camera day; configuration night { component Camera ir; } }';
  const { blocks } = draw(text, { tab: 'night' }).diagram;
  expect(words(blockFace(blocks.get('day')))).toEqual(['day']);
  expect(words(blockFace(blocks.get('ir')))).toEqual(['ir', 'in night']);
});

test('a stack sums up its elements', () => {
  const { blocks } = draw(`${LAMP} system S { component Lamp lamps[3]; }`).diagram;
  const lamp = (configuration, watts) => state('Lamp', { configuration, values: { watts } });
  const reading = readingOf({
    'lamps[0]': lamp('bright', 10),
    'lamps[1]': lamp('dim', 4),
    'lamps[2]': lamp('dim', 9),
  });
  expect(words(blockFace(blocks.get('lamps'), reading))).toEqual([
    'lamps ×3',
    '2 dim, 1 bright',
    'watts',
    '4 to 10',
  ]);
});

test('the wire of a stack says that its demand is that of each element', () => {
  const { diagram } = draw(`system S {
    component Camera cams[2]; component Core core; cams[...].cpu runs on core.cpu;
  }`);
  const camera = state('Camera', { values: { 'cpu.mips': 70 } });
  const links = [0, 1].map((at) => ({ provider: 'core.cpu', consumer: `cams[${at}].cpu` }));
  const { values } = annotate(diagram, readingOf({ 'cams[0]': camera, 'cams[1]': camera }, links));
  expect(values.get('cams.cpu').lines).toEqual(['mips 70 each']);
});

test('a link by choice is dashed until it is made, and then shows its values', () => {
  const { diagram } = draw(`system S {
    component Camera cam; component Core a; component Core b;
    any [cam.cpu runs on a.cpu, cam.cpu runs on b.cpu];
  }`);
  expect([...annotate(diagram).dashed]).toEqual(['a.cpu>cam.cpu', 'b.cpu>cam.cpu']);
  const reading = readingOf({ cam: state('Camera', { values: { 'cpu.mips': 70 } }) }, [
    { provider: 'b.cpu', consumer: 'cam.cpu' },
  ]);
  const { dashed, values } = annotate(diagram, reading);
  expect([...dashed]).toEqual(['a.cpu>cam.cpu']);
  expect(values.get('cam.cpu')).toEqual({ wire: 'b.cpu>cam.cpu', lines: ['mips 70'] });
});

test('absent and unserved ports are marked, but not from an answer to older text', () => {
  const { diagram } = draw(`${LAMP} system S { component Lamp off; component Lamp on; }`);
  const reading = readingOf({
    off: state('Lamp', { configuration: 'dim' }),
    on: state('Lamp', { configuration: 'bright', openNeeds: ['cpu'] }),
  });
  const { unused, unserved } = annotate(diagram, reading);
  expect([[...unused], [...unserved]]).toEqual([['off.cpu'], ['on.cpu']]);
  expect(annotate(diagram, reading, false).unserved.size).toBe(0);
});

test('a value past 2^53 is exact, and one that is too long for the block is whole in its description', () => {
  const { diagram } = draw(`${LAMP} system S { component Lamp lamp; }`);
  const lit = (watts) => readingOf({ lamp: state('Lamp', { values: { watts } }) });
  expect(words(blockFace(diagram.blocks.get('lamp'), lit('9007199254740993')))).toContain(
    '9007199254740993',
  );
  const long = '1234567890'.repeat(4);
  expect(words(blockFace(diagram.blocks.get('lamp'), lit(long))).at(-1)).toMatch(/^1234\d+…$/);
  expect(describe(diagram, elementOf(diagram, 'lamp'), lit(long)).rows).toEqual([['watts', long]]);
});
