import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Layout } from '@core/layout/layout';
import { Random } from '../../../src-main/analysis/generate/random';
import { FORMATS } from '../../../src-main/export/formats';
import { Subject } from '../../../src-main/export/subject';
import { compileText } from '../../core/compile-text';
import { seedsOf } from '../../oracle/seeds';
import { startOf, tickAll } from '../analysis/requirements/naive-checker';
import { randomSet, SIGNALS } from '../analysis/requirements/random-set';
import { solver } from '../analysis/verify/verify-text';

const FUEL = readFileSync('resources/examples/fuel-display.qrml', 'utf8').replace(
  'FuelDisplay',
  'S',
);

/** What may stand in each element, by UPPAAL's document type. */
const CONTENT = {
  nta: /^(declaration )?(template )+system (queries )?$/,
  template: /^name (declaration )?(location )+init (transition )*$/,
  location: /^(name )?(label )*(urgent )?(committed )?$/,
  transition: /^source target (label )*(nail )*$/,
  queries: /^(query )*$/,
  query: /^formula comment $/,
};

function exported(text, pins = [], format = 'uppaal') {
  const compilation = compileText(text);
  const means = () => ({ solver, signal: new AbortController().signal, seconds: 600 });
  const subjects = [new Subject(compilation, 'S', pins, means)];
  return FORMATS[format]({ compilation, subjects, layout: Layout.empty });
}

const unescaped = (text) =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** The declarations of a template, which are near enough to JavaScript to be run. */
function observerIn(xml, name) {
  const [declaration] = all(xml, new RegExp(`<name>R_${name}</name>\n<declaration>([^<]*)`, 'g'));
  const source = unescaped(declaration)
    .replace(/int\[.*\] (\w+);/g, 'let $1 = 0;')
    .replace(/\bbool /g, 'let ')
    .replace('void observe()', 'function observe(values)')
    .replace(/\bs_(\w+)/g, 'values.$1');
  return new Function(`${source}\nreturn (values) => (observe(values), { legal, met });`)();
}

test('the file follows the document type, with an automaton for each requirement', async () => {
  const xml = await exported(FUEL, [{ path: 'dash', value: 'thrifty' }]);
  const open = [{ tag: '', inside: '' }];
  for (const [, closes, tag] of xml.matchAll(/<(\/?)(\w+)[^>]*>/g)) {
    if (closes)
      expect(open.pop()).toEqual({ tag, inside: expect.stringMatching(CONTENT[tag] ?? /^$/) });
    else {
      open.at(-1).inside += `${tag} `;
      open.push({ tag, inside: '' });
    }
  }
  expect(open).toEqual([{ tag: '', inside: 'nta ' }]);
  const ids = all(xml, / id="(\w+)"/g);
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids).toEqual(expect.arrayContaining(all(xml, / ref="(\w+)"/g)));
  const templates = all(xml, /<template>\n<name>(\w+)/g);
  expect(xml).toContain(`<system>system ${templates.join(', ')};</system>`);
  const required = templates.filter((name) => name.startsWith('R_') && name !== 'R_Parked');
  expect(required).toHaveLength(6);
  expect(xml).toContain(`E&lt;&gt; (${required.map((name) => `${name}.Active`).join(' and ')})`);
});

test('each automaton is broken exactly when its requirement is', async () => {
  for (const seed of seedsOf(40)) {
    const { requirements, text } = randomSet(seed);
    const xml = await exported(text);
    const random = new Random(seed);
    for (const requirement of [...requirements, ...requirements, ...requirements]) {
      const observe = observerIn(xml, requirement.name);
      const values = { a: false, b: false, c: false, n: 0, m: 0 };
      for (let tick = 0, state = startOf([requirement]); state && tick < 30; tick++) {
        for (const [signal, options] of Object.entries(SIGNALS))
          if (random.between(0, 2) === 0)
            values[signal] = options[random.between(0, options.length - 1)];
        state = tickAll([requirement], state, values)?.state;
        expect(!!observe(values).legal, `${requirement.text}, seed ${seed}`).toBe(!!state);
      }
    }
  }
});

test.each([
  [FUEL, /depend on a choice \(dash as steady; dash as thrifty\)/],
  ['system S { signal x : real; requirement R: always x > 0; }', /'x' is 'real'/],
  ['system S { signal x : 0..9; requirement R: always x / 2 > 1; }', /no fractions/],
  ['system S { }', /no requirements/],
])('what UPPAAL cannot hold is refused: %#', async (text, reason) => {
  await expect(exported(text)).rejects.toThrow(reason);
});

test('the report has the results, and a waveform of the dead end', async () => {
  const html = await exported(FUEL, [], 'html');
  expect(html).toContain('dash.Warn and dash.Dim leave no legal values at 500 ms');
  expect(html).toContain('No values are legal at tick 50.');
});
