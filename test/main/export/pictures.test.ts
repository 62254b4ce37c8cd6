import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COLOURS } from '@core/diagram/svg-colours';
import { Layout } from '@core/layout/layout';
import { diagramExport } from '../../../src-main/export/diagram-export';
import { reportExport } from '../../../src-main/export/report/report-export';
import { HOSTILE, requestFor } from './request';
import { SAMPLES } from './samples';

const rig = (more = '') => `
  budget Power { property watts : real additive; }
  component Cam {
    requires Power power; quality fps; quality spare : 2..7;
    configuration eco { fps = 15; power.watts = 0.4 } configuration full { fps = 60; power.watts = 1.9 }
  }
  component Cell { supports Power out { watts = 4 }; }
  component Pack { configuration one { component Cell cell; } configuration two { component Cell left; component Cell right; } }
  system Rig { component Cam cam; component Cell cell; component Pack pack; cam.power runs on cell.out;
    ${more}
  }`;

const textsOf = (markup) =>
  [...markup.matchAll(/>([^<>]+)</g)].map(([, text]) => text.trim()).filter(Boolean);
const tagsOf = (markup) => new Set([...markup.matchAll(/<\/?(\w+)/g)].map(([, tag]) => tag));

test('a diagram shows the solution in plain shapes and text, where the layout puts them', async () => {
  const layout = Layout.empty.apply([
    { component: 'Rig', member: 'cam', position: { x: 730, y: -410 } },
  ]);
  const svg = await diagramExport(requestFor(rig('cam.fps > 20'), { layout }));
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining(['cam', 'full', '60', '2 to 7', 'watts 1.9', '1.9 of 4']),
  );
  expect(svg).toMatch(/translate\(730 -410\)">\n<title>cam : Cam/);
  expect([...tagsOf(svg)].sort()).toEqual(['g', 'path', 'rect', 'svg', 'text', 'title', 'tspan']);
  expect(svg).not.toMatch(/var\(|NaN|undefined/);
});

test('an inner level can be drawn, also of an inconsistent model, and then has no values', async () => {
  const inner = await diagramExport(requestFor(rig('false'), { at: 'pack', configuration: 'two' }));
  expect(textsOf(inner)).toEqual(expect.arrayContaining(['left', 'right', '–']));
  await expect(diagramExport(requestFor(rig(), { at: 'pack.gone' }))).rejects.toThrow(
    "no instance 'pack.gone'",
  );
});

test('exports have the colours of the light theme', () => {
  const tokens = readFileSync(
    join(import.meta.dirname, '../../../src-renderer/styles/tokens.css'),
    'utf8',
  );
  for (const [name, colour] of Object.entries(COLOURS))
    expect(tokens).toContain(`--${name}: ${colour};`);
});

test('a report has the verdict, diagrams, configurations, budgets and front', async () => {
  const pins = [{ path: 'cam.spare', value: '3' }];
  const html = await reportExport(
    requestFor(rig('minimize cam.power.watts; maximize cam.fps;'), { pins }),
  );
  const [head, ...sections] = html.split('<section').map((part) => textsOf(part).join(' '));
  expect(head).toMatch(/Consistent .*Pinned: cam.spare = 3/);
  expect(sections[0]).toMatch(/^Diagrams Rig .* pack Pack as (one|two) /);
  expect(sections[1]).toMatch(/^Configurations .* cam Cam (eco fps 15|full fps 60), spare 3 /);
  expect(sections[2]).toMatch(/^Budgets .* cell.out.watts (0.4 4 3.6 10%|1.9 4 2.1 47%) cam /);
  expect(sections[3]).toMatch(
    /^Trade-offs .*2 optimal points.* 1 0.4 15 cam eco, .* 2 1.9 60 cam full/,
  );
});

test('the report of an inconsistent model has its conflict, and no solution', async () => {
  const text = textsOf(await reportExport(requestFor(rig('cam.fps > 70')))).join(' ');
  expect(text).toMatch(
    /Inconsistent .*cam.fps &gt; 70 .*main.qrml:10 .*Repairs .*Diagrams .*Pack as one .*Pack as two/,
  );
  expect(text).not.toContain('Budgets');
});

test.each([
  ['a solution', ''],
  ['a conflict', 'part.tag = "other"'],
])('in %s, strings stay text and nothing is fetched', async (_, more) => {
  const text = `component P { quality tag = "${HOSTILE}"; quality s = "<b>&" } system S { component P part; ${more} }`;
  const html = await reportExport(requestFor(text));
  expect(html).toContain('&lt;script&gt;x()&lt;/script&gt;&amp;amp;');
  for (const markup of [html, await diagramExport(requestFor(text))]) {
    expect(
      [...tagsOf(markup)].filter((tag) => ['script', 'b', 'link', 'img'].includes(tag)),
    ).toEqual([]);
    expect(markup).not.toMatch(/\v|url\(|src=|href="[^#]/);
  }
});

test.each(SAMPLES)('%s has a report', async (_, compilation) => {
  const html = await reportExport(requestFor(compilation));
  expect(html).toMatch(/class="verdict (in)?consistent"/);
  expect(html).not.toMatch(/NaN|undefined|\[object/);
  expect(html).not.toContain(join(import.meta.dirname, '../../cases'));
});
