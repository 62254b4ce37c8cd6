import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { readWitness, witnessJson } from '@core/solution/witness-json';

test('a witness comes through JSON with exact values, and its parts still shared', () => {
  const witnessOf = (values, children) => ({
    component: 'C',
    configuration: 1,
    values: new Map(Object.entries(values)),
    children: new Map(Object.entries(children)),
    links: [],
  });
  const leaf = witnessOf({ big: new Fraction(-(2n ** 80n), 3n), isOn: true, name: '1/2' }, {});
  const root = witnessOf({}, { 'p[0]': leaf, 'p[1]': leaf });
  const read = readWitness(JSON.parse(JSON.stringify(witnessJson(root))));
  expect(read).toEqual(root);
  expect(read.children.get('p[0]')).toBe(read.children.get('p[1]'));
});
