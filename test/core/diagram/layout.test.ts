import ELK from 'elkjs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, overlaps } from '@core/diagram/geometry';
import { fitBlocks, makeRoom } from '@core/diagram/crowding';
import { Retyping } from '@core/diagram/retyping';
import { buildScene } from '@core/diagram/scene';
import { tidy } from '@core/diagram/tidy';
import { Layout } from '@core/layout/layout';
import { compileText } from '../compile-text';
import { draw, PARTS } from './draw';

const elk = new ELK();
const pairs = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 14 });
const levels = fc
  .record({
    filters: fc.integer({ min: 1, max: 14 }),
    cores: fc.integer({ min: 1, max: 4 }),
    channels: pairs,
    budgets: pairs,
  })
  .map(({ filters, cores, channels, budgets }) =>
    [
      ...Array.from({ length: filters }, (_, at) => `component Filter f${at};`),
      ...Array.from({ length: cores }, (_, at) => `component Core c${at};`),
      ...channels.map(([a, b]) => `f${a % filters}.out outputs to f${b % filters}.in;`),
      ...budgets.map(([a, b]) => `f${a % filters}.cpu runs on c${b % cores}.cpu;`),
    ].join('\n'),
  );

function expectSound({ diagram, blocks, ports, routes }) {
  const rects = [...blocks.values()];
  expect(
    rects.filter((one) => rects.some((other) => one !== other && overlaps(one, other))),
  ).toEqual([]);
  for (const { id, provider, consumer } of diagram.wires.values()) {
    const route = routes.get(id);
    expect([route[0], route.at(-1)]).toEqual([ports.get(provider), ports.get(consumer)]);
    const segments = route.slice(1).map((end, at) => boundsOf([route[at], end]));
    expect(
      segments.filter(({ width, height }) => width > 0 && height > 0),
      `${id} slants`,
    ).toEqual([]);
    expect(
      segments.filter((one) => rects.some((rect) => overlaps(one, rect))),
      `${id} crosses a block`,
    ).toEqual([]);
  }
}

test('data runs left to right, and budgets run downwards', async () => {
  const { diagram, scene } = draw(`system S {
    component Core c; component Filter f; component Camera cam;
    cam.out outputs to f.in; f.cpu runs on c.cpu;
  }`);
  for (const { routes } of [
    scene,
    buildScene(diagram, await tidy(diagram, (graph) => elk.layout(graph))),
  ]) {
    const [channel, budget] = routes.values();
    expect([channel.length, budget.length]).toEqual([2, 2]);
    expect(channel[0].x).toBeLessThan(channel[1].x);
    expect(budget[0].y).toBeGreaterThan(budget[1].y);
  }
});

test('blocks never overlap, and wires are right-angled and avoid them', () => {
  fc.assert(
    fc.property(levels, (body) => expectSound(draw(`system S { ${body} }`).scene)),
    { seed: 1, numRuns: 150 },
  );
});

test('Tidy leaves no overlap either', async () => {
  const property = fc.asyncProperty(levels, async (body) => {
    const { diagram } = draw(`system S { ${body} }`);
    expectSound(buildScene(diagram, await tidy(diagram, (graph) => elk.layout(graph))));
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});

test('an addition moves no other block, and wires make way for it', () => {
  const added = 'component Filter extra; component Core spare; f0.out outputs to extra.in;';
  const property = fc.property(levels, (body) => {
    const before = draw(`system S { ${body} }`);
    const after = draw(`system S { ${added} ${body} }`, { layout: before.layout });
    const scene = buildScene(after.diagram, after.scene.blocks, before.scene);
    for (const [id, rect] of before.scene.blocks) expect(scene.blocks.get(id)).toBe(rect);
    expectSound(scene);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a block that outgrows its room shrinks, until room is made for it with rows kept in line', () => {
  const { diagram } = draw(`
    component Big { requires Cpu cpu; quality a; quality b; quality c; quality aVeryLongNameOfAQuality; }
    system S { component Big big; component Core below; component Core aside; component Core next; }`);
  const positions = new Map([
    ['big', { x: 0, y: 0 }],
    ['next', { x: 200, y: 0 }],
    ['below', { x: 0, y: 140 }],
    ['aside', { x: 600, y: 140 }],
  ]);
  const fit = fitBlocks(diagram, positions);
  expect(fit.cramped).toEqual(['big']);
  expect(fit.diagram.blocks.get('big')).toMatchObject({
    ...{ width: 180, height: 100 },
    rows: [{ label: 'a' }, { label: 'b' }, { kind: 'more', count: 2 }],
  });
  expect(fit.diagram.ports.get('big.cpu').offset).toEqual({ x: 90, y: 100 });

  const moved = makeRoom(diagram, positions);
  expect(moved.has('big')).toBe(false);
  expect(moved.get('below')).toEqual({ x: 0, y: moved.get('aside').y });
  expect(fitBlocks(diagram, new Map([...positions, ...moved])).diagram).toBe(diagram);
});

test('a lone port slides a little to keep its wire straight', () => {
  const { diagram } = draw(
    'system S { component Camera a; component Core b; a.cpu runs on b.cpu; }',
  );
  const bendsAt = (x) => {
    const positions = new Map([
      ['a', { x: 0, y: 0 }],
      ['b', { x, y: 200 }],
    ]);
    const { routes } = buildScene(fitBlocks(diagram, positions).diagram, positions);
    return routes.get('b.cpu>a.cpu').length - 2;
  };
  expect([-20, 10, 80].map(bendsAt)).toEqual([0, 0, 2]);
});

test('no block is cramped as first placed, nor after room is made, wherever they stood', () => {
  const spots = fc.array(fc.tuple(fc.nat(40), fc.nat(30)), { minLength: 18, maxLength: 18 });
  const property = fc.property(levels, spots, (level, cells) => {
    const { diagram, scene } = draw(`system S { ${level} }`);
    expect(fitBlocks(diagram, scene.blocks).cramped).toEqual([]);

    const ids = [...diagram.blocks.keys()];
    const heap = new Map(ids.map((id, at) => [id, { x: cells[at][0] * 10, y: cells[at][1] * 10 }]));
    const spread = new Map([...heap, ...makeRoom(diagram, heap)]);
    expect(fitBlocks(diagram, spread).cramped).toEqual([]);
    expectSound(buildScene(diagram, spread));
  });
  fc.assert(property, { seed: 7, numRuns: 25 });
});

test.each([
  ['upper', 'lower'],
  ['lower', 'upper'],
])('blocks that feed one stand in the order of its ports: the long way to %s', (long, short) => {
  const { scene } = draw(`
    component Mixer { inputs Video upper; inputs Video lower; }
    system S {
      component Camera far; component Camera near; component Filter filter; component Mixer mixer;
      far.out outputs to filter.in;
      filter.out outputs to mixer.${long};
      near.out outputs to mixer.${short};
    }`);
  const top = (id) => scene.blocks.get(id).y;
  expect(top('filter') < top('near')).toBe(long === 'upper');
  expect(top('filter')).toBe(top('far'));
});

test('a value edit places nothing and routes nothing', () => {
  const text = (fps) => `system S {
    component Filter a; component Filter b;
    a.out outputs to b.in; b.out outputs to a.in; a.out.fps = ${fps};
  }`;
  const before = draw(text(30));
  const after = draw(text(60), { layout: before.layout });
  expect(after.layout).toBe(before.layout);
  const { ways } = buildScene(after.diagram, after.scene.blocks, before.scene);
  for (const [id, way] of before.scene.ways) expect(ways.get(id)).toBe(way);
});

test('buses of different providers keep to lanes of their own', () => {
  const { scene } = draw(
    `system S {
    component Camera cams[3]; component Core cores[3];
    forall i in cams: exists j in cores: cams[i].cpu runs on cores[j].cpu;
  }`,
    { expanded: ['cams', 'cores'] },
  );
  const lanes = [...scene.routes].map(([id, route]) => `${id.split('>')[0]} ${route[1].y}`);
  expect(new Set(lanes).size).toBe(3);
  expect(new Set(lanes.map((lane) => lane.split(' ')[1])).size).toBe(3);
});

const SPOT = { x: 730, y: 410 };

/** The layout after each text in turn, starting with `cam` at `SPOT`. */
function afterTyping(texts) {
  const retyping = new Retyping();
  let layout = Layout.empty.apply([{ component: 'S', member: 'cam', position: SPOT }]);
  for (const text of texts)
    layout = layout.apply(retyping.follow(compileText(PARTS + text).model, layout));
  return layout;
}

test('a position follows a name key by key, even through one that is taken', () => {
  const names = ['cam', 'ca', 'c', '', 'e', 'ey', 'eye', 'eye2'];
  const layout = afterTyping(
    names.map((name) => `system S { component Core eye; component Camera ${name}; }`),
  );
  expect(layout.placements).toEqual([{ component: 'S', member: 'eye2', position: SPOT }]);
});

test('positions follow the name of their component', () => {
  const layout = afterTyping(
    ['S', 'Si', 'Site'].map((name) => `system ${name} { component Camera cam; }`),
  );
  expect(layout.placements).toEqual([{ component: 'Site', member: 'cam', position: SPOT }]);
});

test('a position survives cut and paste, with another addition in between', () => {
  const bodies = [
    'component Camera cam;',
    '',
    'component Core c;',
    'component Core c; component Camera cam;',
  ];
  const layout = afterTyping(bodies.map((body) => `system S { ${body} }`));
  expect(layout.placements).toEqual([{ component: 'S', member: 'cam', position: SPOT }]);
});
