import { expect, test } from 'vitest';
import { arraysToChooseFrom, buildDiagram } from '@core/diagram/build-diagram';
import { countInstances } from '@core/diagram/count-instances';
import { elementOf, itemsOf } from '@core/diagram/hit';
import { unresolvedIn } from '@core/diagram/unresolved';
import { compileText } from '../compile-text';
import { draw } from './draw';

const ids = (map) => [...map.keys()];

test('ports stand by QRML’s convention', () => {
  const { diagram } = draw('system S { component Filter f; component Core c; }');
  expect([...diagram.ports.values()].map(({ id, side }) => `${id} ${side}`)).toEqual([
    'f.in left',
    'f.out right',
    'f.cpu bottom',
    'c.cpu top',
  ]);
});

test('a tab shows what is shared and what is its own', () => {
  const text = `system S {
    component Camera cam;
    configuration plain { }
    configuration filtered { component Filter f; cam.out outputs to f.in; }
  }`;
  expect(ids(draw(text).diagram.blocks)).toEqual(['cam']);
  expect(ids(draw(text, { tab: 'plain' }).diagram.wires)).toEqual([]);
  const { diagram } = draw(text, { tab: 'filtered' });
  expect(ids(diagram.blocks)).toEqual(['cam', 'f']);
  expect(diagram.wires.get('cam.out>f.in').links[0].item).toMatchObject({
    configuration: 'filtered',
    statement: 0,
  });
});

test('a shared link brings in the member of another configuration that it names', () => {
  const { diagram } = draw(`system S {
    component Camera cam; cam.out outputs to f.in;
    configuration a { component Filter f; } configuration b { }
  }`);
  expect(diagram.blocks.get('f')).toMatchObject({
    isElsewhere: true,
    item: { configuration: 'a' },
  });
  expect(ids(diagram.wires)).toEqual(['cam.out>f.in']);
});

test('a link to a deeper port ends on the visible block, labelled with its path', () => {
  const { diagram } = draw(
    'system S { component Camera cam; component Board b; cam.cpu runs on b.core.cpu; }',
  );
  expect(diagram.ports.get('b.core.cpu')).toMatchObject({
    block: 'b',
    label: 'core.cpu',
    side: 'top',
  });
});

test('an array is one stack until it is expanded, and no link is lost either way', () => {
  const text =
    'system S { component Camera cams[3]; component Core c; cams[...].cpu runs on c.cpu; }';
  const { diagram: stacked } = draw(text);
  expect(stacked.blocks.get('cams').count).toBe(3);
  const wire = elementOf(stacked, 'c.cpu>cams.cpu');
  expect(wire.wire.links).toHaveLength(3);
  expect(itemsOf(stacked, wire)).toEqual([{ kind: 'statement', component: 'S', statement: 0 }]);

  const { diagram: open } = draw(text, { expanded: ['cams'] });
  expect(ids(open.blocks)).toEqual(['cams[0]', 'cams[1]', 'cams[2]', 'c']);
  expect(itemsOf(open, elementOf(open, 'c.cpu>cams[1].cpu'))).toMatchObject([{ link: 1 }]);
});

test('links by choice are marked, and a short array to choose from starts expanded', () => {
  const { diagram } = draw(`system S {
    component Camera cam; component Core few[2]; component Core many[20];
    any [exists i in few: cam.cpu runs on few[i].cpu, exists i in many: cam.cpu runs on many[i].cpu];
  }`);
  expect([...diagram.wires.values()].map(({ isChoice }) => isChoice)).toEqual([true, true]);
  expect([...arraysToChooseFrom(diagram.component)]).toEqual(['few']);
});

test('own ports sit on the frame, level with what they are wired to', () => {
  const { scene } = draw(`component S {
    inputs Video in; requires Cpu cpu; component Filter f;
    in outputs to f.in; f.cpu runs on cpu;
  }`);
  const { frame, ports } = scene;
  expect(ports.get('in')).toEqual({ x: frame.x, y: ports.get('f.in').y });
  expect(ports.get('cpu')).toEqual({ x: ports.get('f.cpu').x, y: frame.y + frame.height });
});

test('a model with errors is drawn as far as it is understood', () => {
  const compilation = compileText(
    'system S { component Nope __proto__; component S self; x.a outputs to y.b; }',
  );
  const { model } = compilation;
  const { blocks } = buildDiagram(
    model,
    model.components.get('S'),
    undefined,
    new Set(),
    unresolvedIn(compilation, 'S'),
  );
  expect(blocks.get('__proto__')).toMatchObject({
    type: 'Nope',
    rows: [{ label: 'No such component' }],
  });
  expect(countInstances(model, 'S', 'Other')).toBe(0);
});

test('instances of a definition are counted through arrays and levels', () => {
  const { model } = draw('system S { component Board boards[3]; component Core spare; }');
  expect(countInstances(model, 'S', 'Core')).toBe(4);
});
