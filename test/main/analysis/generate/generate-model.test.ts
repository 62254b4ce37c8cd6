import { expect, test } from 'vitest';
import { generateModel } from '../../../../src-main/analysis/generate/generate-model';

const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const withoutHeading = (text) => text.replace(/.*/, '');

/** Each component's text, by name. */
const componentsOf = (text) =>
  new Map([...text.matchAll(/^component (\w+) \{.*?^\}/gms)].map(([body, name]) => [name, body]));

test('the seed alone decides between models of one shape', () => {
  expect(generateModel({ seed: 3 })).toBe(generateModel({ seed: 3 }));
  expect(withoutHeading(generateModel({ seed: 3 }))).not.toBe(withoutHeading(generateModel({})));
});

test('depths are spread evenly, and the system holds one of the deepest', () => {
  const text = generateModel({ components: 7, depth: 3 });
  const components = componentsOf(text);
  const depthOf = (name) => {
    const parts = [...components.get(name).matchAll(/component (\w+) s\d/g)];
    return 1 + Math.max(0, ...parts.map(([, part]) => depthOf(part)));
  };
  expect([...components.keys()].map(depthOf)).toEqual([1, 1, 1, 2, 2, 3, 3]);
  expect(depthOf(text.match(/component (\w+) top/)[1])).toBe(3);
});

test('every count follows its parameter', () => {
  const text = generateModel({
    components: 6,
    configs: 4,
    properties: 3,
    interfaceElements: 5,
    subcomps: 2,
    expressions: 7,
    interfaceElementsPerComponent: 8,
  });
  expect(count(text, /^(channel|budget) \w+ \{(\n {2}property \w+;){3}\n\}/gm)).toBe(5);
  expect(componentsOf(text).size).toBe(6);

  const configurations = componentsOf(text).get('C5').split('configuration').slice(1);
  expect(configurations).toHaveLength(4);
  for (const configuration of configurations) {
    expect(count(configuration, /component/g)).toBe(2);
    expect(count(configuration, /property/g)).toBe(3);
    expect(count(configuration, /^ *(inputs|outputs|requires|supports) /gm)).toBe(2);
    expect(count(configuration, /[<=>] \d+;/g)).toBe(7);
  }
});

test('the connection rate is the share of possible links that are made', () => {
  const links = (connectionRate) =>
    count(
      generateModel({ components: 200, interfaceElements: 4, configs: 1, connectionRate }),
      /runs on|outputs to/g,
    );
  expect(links(0)).toBe(0);
  expect(links(0.25) / links(1)).toBeCloseTo(0.25, 1);
});

test('the links of a configuration never need one subcomponent in two configurations', () => {
  const text = generateModel({ interfaceElements: 1, configs: 3, connectionRate: 1 });
  const links = text.split('configuration').map((body) => new Set(body.match(/s\d\.e\d/g)));
  expect(links.some((ends) => ends.size > 2)).toBe(true);
  for (const ends of links) {
    expect(new Set([...ends].map((end) => end.split('.')[0])).size).toBe(ends.size);
  }
});
