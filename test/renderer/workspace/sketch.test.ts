import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildDiagram } from '@core/diagram/build-diagram';
import { blockFace } from '@core/diagram/block-face';
import { compile } from '@core/model/compile';
import { sketchOf } from '../../../src-renderer/workspace/sketch';

const EXAMPLES = new URL('../../../resources/examples/', import.meta.url);
const BALLAST = `\ncomponent Ballast { quality mass = 1; /* ${'}'.repeat(200_000)} */ }`;

function sourcesOf(files) {
  return { entry: 'a', read: (file) => files[file] ?? { reason: 'missing' } };
}

const sketch = (files) => sketchOf(sourcesOf(files), new Map(Object.entries(files)));

function pictureOf({ model }) {
  const systems = [...model.components.values()].filter(({ isSystem }) => isSystem);
  return systems.flatMap((system) =>
    system.configurations.map(({ name }) => {
      const { blocks, ports, wires } = buildDiagram(model, system, name);
      return [
        [...blocks.values()].map((block) => [block.width, block.height, blockFace(block)]),
        [...ports.values()].map(({ id, offset }) => [id, offset]),
        [...wires.keys()],
      ];
    }),
  );
}

test('the systems of every example look in a sketch as they do in the whole', () => {
  const texts = readdirSync(EXAMPLES)
    .filter((name) => name.endsWith('.qrml'))
    .map((name) => readFileSync(new URL(name, EXAMPLES), 'utf8'))
    .filter((text) => !/^import/m.test(text) && /^(closed )?system/m.test(text));
  expect(texts.length).toBeGreaterThan(3);
  for (const text of texts) {
    const files = { a: text + BALLAST };
    expect(pictureOf(sketch(files))).toEqual(pictureOf(compile(sourcesOf(files))));
    expect(sketch(files).model.components.get('Ballast').members.size).toBe(0);
  }
});

test('a sketch reaches as deep as the links do, into imports too', () => {
  const files = {
    a: `import "b" // system Comment {
      system S { component Task task; component Rack rack; task.cpu runs on rack.board.core.cpu; }`,
    b: `budget Cpu { property mips : integer additive; }
      component Task { requires Cpu cpu; quality tag = "}"; }
      component Rack { component Board board; }
      component Board { component Core core; }
      component Core { supports Cpu cpu; }${BALLAST}`,
  };
  expect(pictureOf(sketch(files))).toEqual(pictureOf(compile(sourcesOf(files))));
  expect(pictureOf(sketch(files))[0][2]).toEqual(['rack.board.core.cpu>task.cpu']);
});

test.each([
  ['no system', 'component A {}'],
  ['an import that has not come', 'import "b"\nsystem S {}'],
  ['an error in the system', 'system S { component Unknown u; }'],
  ['a brace too few', 'system S { component A a;\ncomponent A {}'],
  ['a brace too many', 'system S {} }'],
  ['most of its text on view', 'system S { component Ballast b; }'],
])('a model with %s has no sketch', (_, text) => {
  expect(sketch({ a: text + BALLAST })).toBeUndefined();
});
