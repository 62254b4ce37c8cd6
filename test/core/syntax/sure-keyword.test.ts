import { expect, test } from 'vitest';
import { validModel } from '../compile-text';

test.each(['component', 'configuration', 'property', 'quality'])(
  '%s is still a legal name',
  (word) => {
    const model = validModel(`
    channel T { property x }
    component Part { outputs T out; configuration on {} }
    component Flag { property ${word} : boolean; ${word} and true; ${word} or false; property index }
    component Count { property ${word}; ${word} in 1..2; ${word} in [2]; ${word} div 2 = 0; property in }
    component Holder { component Part ${word}; ${word} configured as on }
    component Relay { inputs T ${word}; outputs T out; ${word} outputs to out }`);
    const counts = ['Flag', 'Count', 'Holder', 'Relay'].map(
      (name) => model.components.get(name).shared.statements.length,
    );
    expect(counts).toEqual([2, 3, 1, 1]);
  },
);

test('a port or an instance named `in` can be an array, also of a type named as a keyword', () => {
  const { components } = validModel(`
    channel quality { property x }
    component property {}
    component A { inputs quality in [2] }
    component B { component property in [2] }`);
  expect(['A', 'B'].map((name) => components.get(name).members.get('in').size)).toEqual([2, 2]);
});
