import { expect, test } from 'vitest';
import { qrmlExport } from '../../../src-main/export/qrml-export';
import { sampleOf } from '../../oracle/sample';
import { seedsOf } from '../../oracle/seeds';
import { listed } from '../analysis/consistency/strategies';
import { HOSTILE, requestFor, verdictsOf } from './request';
import { SAMPLES } from './samples';

const ALTERNATIVES = `
  budget Cpu { property mips : integer additive; }
  component Core { supports Cpu cpu { mips = 10 }; configuration slow {} configuration fast {} }
  component Chip { component Core core[2]; parameter clock : 1..9; }
  component Task { requires Cpu cpu { mips = 4 }; }
  component Board {
    component Task task;
    configuration small { component Core part; task.cpu runs on part.cpu }
    configuration large { component Chip part; exists i in part.core: task.cpu runs on part.core[i].cpu }
  }
  system S { component Board boards[2]; configuration day {} configuration night {} }`;

async function choicesOf({ subjects: [subject] }) {
  const { configurations, links } = listed((await subject.solution()).solution);
  return { configurations, links: links.map((link) => JSON.stringify(link)).sort() };
}

test.each(SAMPLES)('%s reads back to the same roots and verdicts', async (_, compilation) => {
  const request = requestFor(compilation);
  expect(await verdictsOf(requestFor(await qrmlExport(request)))).toEqual(
    await verdictsOf(request),
  );
});

test('imports are inlined once, comments stay, and constants keep the values set', async () => {
  const files = {
    'main.qrml': 'import "lib/a.qrml";\n// mine\nsystem S { component A a[n]; }',
    'lib/a.qrml': 'import "../main.qrml"\nconst n = 1; const tag = "x"\ncomponent A {} // theirs',
  };
  expect(await qrmlExport(requestFor(files, { set: { n: '2 + 1', tag: 'a"b\\' } }))).toBe(
    '// mine\nsystem S { component A a[n]; }\n\n// From lib/a.qrml\n\n' +
      'const n = 3; const tag = "a\\"b\\\\"\ncomponent A {} // theirs\n',
  );
});

test.each([
  ['system', 'closed system Broken { false }'],
  ['component', 'component Broken { false }'],
])('what a file with a %s imports does not become a root', async (keyword, imported) => {
  const files = { 'main.qrml': `import "b.qrml"; ${keyword} Own {}`, 'b.qrml': imported };
  const text = await qrmlExport(requestFor(files));
  expect(await verdictsOf(requestFor(text))).toEqual({ Own: 'consistent' });
});

test('pins reach the root’s own configuration and the inside of alternatives', async () => {
  const pins = Object.entries({
    '': 'night',
    'boards[0].part': 'fast',
    'boards[1].part.core[1]': 'fast',
    'boards[1].part.clock': '7',
  }).map(([path, value]) => ({ path, value }));
  const again = requestFor(await qrmlExport(requestFor(ALTERNATIVES, { pins })));
  const { configurations, values } = listed((await again.subjects[0].solution()).solution);
  expect({ ...configurations, ...values }).toMatchObject(
    Object.fromEntries(pins.map(({ path, value }) => [path, value])),
  );
});

test('a pinned solution leaves no other choice', async () => {
  const pins = [{ path: 'boards[1]', value: 'large' }];
  const request = requestFor(ALTERNATIVES, { pins, withSolution: true });
  const text = await qrmlExport(request);
  const choices = await choicesOf(request);
  expect(await choicesOf(requestFor(text))).toEqual(choices);

  const other = choices.configurations['boards[1].part.core[1]'] === 'fast' ? 'slow' : 'fast';
  const contrary = [{ path: 'boards[1].part.core[1]', value: other }];
  expect(await verdictsOf(requestFor(text, { pins: contrary }))).toEqual({ S: 'inconsistent' });
  expect(text).toMatch(/linked\(task.cpu, part.core\[\d\].cpu\)/);
  expect(text).toMatch(/part.clock = \d/);
});

test('random models read back to their verdict, and to their pinned configurations', async () => {
  for (const seed of seedsOf(25)) {
    const { text, pins } = sampleOf(seed);
    const request = requestFor(text, { root: 'S0', pins });
    const verdicts = await verdictsOf(request);
    const withSolution = verdicts.S0 === 'consistent';
    const again = requestFor(await qrmlExport({ ...request, withSolution }));
    expect(await verdictsOf(again), `seed ${seed}`).toEqual(verdicts);
    if (!withSolution) continue;
    const [before, after] = [await choicesOf(request), await choicesOf(again)];
    expect(after.configurations, `seed ${seed}`).toEqual(before.configurations);
  }
});

test('a pinned string stays that string, and added names clash with none', async () => {
  const text = `system S { parameter tag = "${HOSTILE}"; property pin1 = 2 // last\n}`;
  const exported = await qrmlExport(requestFor(text, { withSolution: true }));
  expect(exported).toContain(`constraint pin_1: tag = "${HOSTILE}";`);
  expect(await verdictsOf(requestFor(exported))).toEqual({ S: 'consistent' });
});

test('a solution with too many choices is refused with their number', async () => {
  const text = `component A { configuration x {} configuration y {} }
    component B { component A a[1000]; } system S { component B b[1000]; }`;
  await expect(qrmlExport(requestFor(text, { withSolution: true }))).rejects.toThrow(
    '1,000,000 choices',
  );
});
