import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arrange } from '@core/diagram/arrange';
import { titleOf } from '@core/diagram/block-shape';
import { buildDiagram } from '@core/diagram/build-diagram';
import { connectorsOf } from '@core/diagram/connectors';
import { overlaps } from '@core/diagram/geometry';
import { placeConnectors } from '@core/diagram/place-connectors';
import { isBlocked } from '@core/diagram/route-wire';
import { buildScene } from '@core/diagram/scene';
import { validModel } from '../compile-text';

const TEXT = `
component Node { behavior { location on_; on send: on_ -> on_; on hear: on_ -> on_; } }
system S {
  component Node hub; component Node nodes[2];
  interaction report(i in nodes): nodes[i].send, hub.hear;
  configuration loud { interaction shout: hub.send broadcast nodes.hear; }
}`;

function diagramOf(text, top, tab, expanded = []) {
  const model = validModel(text);
  return buildDiagram(model, model.components.get(top), tab, new Set(expanded));
}

const listed = (diagram) =>
  connectorsOf(diagram).map(({ entries, id }) =>
    `${entries.map(({ label }) => label)}: ${id}`.trim(),
  );

test('an interaction is drawn on its own tab, with its receivers apart', () => {
  expect(listed(diagramOf(TEXT, 'S'))).toEqual(['report: hub nodes /']);
  expect(listed(diagramOf(TEXT, 'S', 'loud'))).toEqual([
    'report: hub nodes /',
    'shout: hub / nodes',
  ]);
});

test('an expanded array shows each binding', () => {
  expect(listed(diagramOf(TEXT, 'S', 'loud', ['nodes']))).toEqual([
    'report(0): hub nodes[0] /',
    'report(1): hub nodes[1] /',
    'shout: hub / nodes[0] nodes[1]',
  ]);
});

test('an array of any size says so, and takes part as one stack', () => {
  const diagram = diagramOf(TEXT.replace('[2]', '[*]'), 'S');
  expect(titleOf(diagram.blocks.get('nodes'))).toBe('nodes ×any');
  expect(listed(diagram)).toEqual(['report: hub nodes /']);
});

test('connectors cover nothing, and their legs go round the blocks', () => {
  const text = readFileSync('resources/examples/robot-controller.qrml', 'utf8');
  const diagram = diagramOf(text, 'Rover', 'busFirst');
  const scene = buildScene(diagram, arrange(diagram));
  const placed = placeConnectors(scene, connectorsOf(diagram));
  const blocks = [...scene.blocks.values()];
  expect(placed.length).toBeGreaterThan(5);
  for (const { rect, legs, blocks: joined } of placed) {
    const others = placed.map((other) => other.rect).filter((other) => other !== rect);
    expect([...blocks, ...others].filter((other) => overlaps(rect, other))).toEqual([]);
    expect(legs.map(({ block }) => block).sort()).toEqual(joined);
    expect(legs.filter(({ route }) => isBlocked(route, blocks))).toEqual([]);
  }
});
