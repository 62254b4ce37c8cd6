import ELK from 'elkjs/lib/elk.bundled';
import { expect, test } from 'vitest';
import { layOutMachine, shapeOf } from '@core/behavior/view/machine-layout';
import { behaviorsBelow, machineOf } from '@core/behavior/view/machines';
import { pack } from '@core/behavior/view/pack';
import { boundsOf, inflate, holds, overlaps } from '@core/diagram/geometry';
import { compileText } from '../../compile-text';

const TEXT = `
component Tank {
  behavior {
    location empty, filling, full; final empty;
    var level : 0..3 = 0;
    on open: empty -> filling;
    step rise: filling -> filling when level < 3 do level := level + 1;
    step leak: filling -> filling when level > 0 // slowly
      and level < 2;
    step stop: filling -> full when level = 3;
    on drain: filling | full -> empty do level := 0;
  }
}
component Valve {
  configuration manual { behavior { location shut; on turn: shut -> shut; } }
  configuration fixed { }
}
system S {
  component Tank tanks[2];
  configuration plain { }
  configuration valved { component Valve valve; }
}`;

function machinesOf(text, top = 'S', tab?) {
  const compilation = compileText(text);
  const component = compilation.model.components.get(top);
  const behaviors = component ? behaviorsBelow(compilation.model, component, tab) : [];
  return behaviors.map((behavior) => machineOf(compilation, behavior));
}

const clashes = (rects) =>
  rects.flatMap((rect, at) => rects.slice(0, at).filter((other) => overlaps(rect, other)));

test('a tab has the machines of its own parts, each once', () => {
  const keys = (tab) => machinesOf(TEXT, 'S', tab).map(({ key }) => key.trim());
  expect(keys('plain')).toEqual(['Tank']);
  expect(keys('valved')).toEqual(['Tank', 'Valve manual']);
  expect(machinesOf(TEXT, 'Valve', 'fixed')).toEqual([]);
});

test('a machine quotes its text, and knows where each part is written', () => {
  const [{ locations, edges }] = machinesOf(TEXT);
  const written = ({ place }) => TEXT.slice(place.from, place.to);
  expect(locations.map(written)).toEqual(['empty', 'filling', 'full']);
  expect(locations.map(({ isFinal }) => isFinal)).toEqual([true, false, false]);
  expect(written(edges[0])).toBe('on open: empty -> filling;');
  expect(edges[1].clauses).toEqual(['when level < 3', 'do level := level + 1']);
  expect(edges[2].clauses).toEqual(['when level > 0 and level < 2']);
});

test('with any word left out, what is understood can still be drawn', () => {
  let drawn = 0;
  for (const { index, 0: word } of TEXT.matchAll(/\w+|\S/g)) {
    for (const machine of machinesOf(TEXT.slice(0, index) + TEXT.slice(index + word.length))) {
      const { arrows, locations } = shapeOf(machine);
      expect(arrows.every(({ from, to }) => locations[from] && locations[to])).toBe(true);
      drawn++;
    }
  }
  expect(drawn).toBeGreaterThan(100);
});

test('each arrow joins its locations, and no label hides anything', async () => {
  const shape = shapeOf(machinesOf(TEXT)[0]);
  const { locations, arrows } = await layOutMachine(shape, (graph) => new ELK().layout(graph));
  expect(arrows.map(({ from, to, edges }) => `${from}>${to} ${edges}`)).toEqual([
    '0>1 0',
    '1>1 1,2',
    '1>2 3',
    '1>0 4',
    '2>0 4',
  ]);
  for (const { from, to, route } of arrows) {
    expect(holds(inflate(locations[from], 1), route[0])).toBe(true);
    expect(holds(inflate(locations[to], 1), route.at(-1))).toBe(true);
  }
  expect(clashes([...locations, ...arrows.map(({ label }) => label)])).toEqual([]);
});

test('cards are set in rows that suit the room', () => {
  const sizes = Array(6).fill({ width: 200, height: 200 });
  const wide = pack(sizes, { width: 1400, height: 220 });
  const square = pack(sizes, { width: 640, height: 420 });
  expect(boundsOf(wide).height).toBe(200);
  expect(boundsOf(square)).toMatchObject({ width: 632, height: 416 });
  expect(clashes(square)).toEqual([]);
});
