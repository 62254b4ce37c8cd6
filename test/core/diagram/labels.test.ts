import { expect, test } from 'vitest';
import { blockFace } from '@core/diagram/block-face';
import { spotAtEnd } from '@core/diagram/drop-spot';
import { annotate, portLabels } from '@core/diagram/labels';
import { nameRooms } from '@core/diagram/name-room';
import { Layout } from '@core/layout/layout';
import { draw } from './draw';

/** Two linked blocks, `gap` apart. */
function facing(output, input, gap) {
  const at = (member, x) => ({ component: 'S', member, position: { x, y: 0 } });
  const text = `component A { outputs Video ${output}; } component B { inputs Video ${input}; }
    system S { component A a; component B b; a.${output} outputs to b.${input}; }`;
  return draw(text, { layout: Layout.empty.apply([at('a', 0), at('b', 160 + gap)]) }).scene;
}

function lettering(scene, values = new Map()) {
  const annotations = { ...annotate(scene.diagram), values };
  const [route] = scene.routes.values();
  return [...scene.diagram.ports.values()]
    .flatMap((port) => portLabels(port, annotations, route, nameRooms(scene).get(port.id)))
    .map(({ text }) => text);
}

test.each([
  ['frames', 'frames', 130, ['frames', 'frames']],
  ['frames', 'frames', 70, ['frames']],
  ['detections', 'in', 80, ['detec…', 'in']],
  ['out', 'detections', 80, ['out', 'dete…']],
])('the names %s and %s, %i apart, do not collide', (output, input, gap, expected) => {
  expect(lettering(facing(output, input, gap))).toEqual(expected);
});

test('on a short wire a field’s name is cut, and not its value', () => {
  const values = new Map([['b.in', { lines: ['framesPerSecond 240'] }]]);
  expect(lettering(facing('out', 'in', 90), values).at(-1)).toMatch(/^fra\w*… 240$/);
});

test('a block at the end of a short wire leaves room for its lettering', () => {
  const { scene, diagram } = draw('system S { component Camera cam; }');
  const { x, y } = scene.ports.get('cam.out');
  expect(spotAtEnd(scene, diagram.ports.get('cam.out'), { x: x + 40, y }).x).toBe(x + 130);
});

test('a long type is not repeated after an instance that is named for it', () => {
  const { blocks } = draw(`component Beamformer { }
    system S { component Beamformer beamformer; component Beamformer leftSteering; }`).diagram;
  expect(blockFace(blocks.get('beamformer'))[0].aside).toBeUndefined();
  expect(blockFace(blocks.get('leftSteering'))[0].aside).toBe('Beamformer');
});
