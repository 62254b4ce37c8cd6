import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { exactScript } from '../../../src-main/analysis/consistency/exact-script';
import { Script } from '../../../src-main/smt/script';
import { add, and, compare, multiply, numeral, or } from '../../../src-main/smt/term';
import { validModel } from '../../core/compile-text';
import { answerTo } from './run-script';

const number = (text) => numeral(new Fraction(text));
const symbol = (sort) => new Script().declare(sort, () => '');

test.each([
  ['-3', '(- 3)'],
  ['-0', '0'],
  ['-0.25', '(/ (- 1.0) 4.0)'],
  ['1000000000000000000000001', '1000000000000000000000001'],
])('the number %s is written %s', (value, text) => expect(number(value).text).toBe(text));

test('a constant factor is folded into one numeral', () => {
  expect(multiply(add([number(1), number(2)]), symbol('Int')).text).toBe('(* 3 v0)');
});

test('integers and reals are never mixed', () => {
  expect(compare(symbol('Int'), '<', number('1/2')).text).toBe('(< (to_real v0) (/ 1.0 2.0))');
  expect(add([symbol('Real'), number(1)]).text).toBe('(+ v0 1.0)');
});

test('no operator is left with fewer than two operands', () => {
  const terms = [and([]), or([]), add([]), and([symbol('Bool')]), add([symbol('Int')])];
  expect(terms.map(({ text }) => text)).toEqual(['true', 'false', '0', 'v0', 'v0']);
});

test('symbols with one label, or with bars and backslashes in it, stay apart and legal', () => {
  const script = new Script(true);
  const labels = ['div', 'div', 'a|b', 'a%7Cb', 'a\\b', '速度', '', 'a\nb'];
  const names = labels.map((label) => script.declare('Int', () => label).text);
  const distinct = `(assert (distinct ${names.join(' ')}))`;
  expect(answerTo(`(set-logic QF_LIA)\n${script.text}\n${distinct}\n(check-sat)`)).toBe('sat');
});

describe('a script has the narrowest logic, and no solver drops an assertion of it', () => {
  test.each([
    ['QF_UF', 'unsat', 'property b : boolean; b && !b; 1 + 2 = 3'],
    ['QF_LIA', 'unsat', 'property x; (1 + 2) * x = 4'],
    ['QF_LIA', 'unsat', 'property x; x * (7 div 2) * 2 = 4'],
    ['QF_LIA', 'unsat', 'property x; abs(-3) * x * max(1, 2) = 4'],
    ['QF_LIA', 'unsat', 'property x; x % -3 = 2; x div -3 = 1; x != -1'],
    ['QF_LIA', 'sat', 'property ite; property mod; property distinct; ite < mod; mod < distinct'],
    ['QF_LRA', 'unsat', 'property r : real; r / (1 + 2) = 1; r != 3'],
    ['QF_LIRA', 'unsat', 'property x : integer; property r : real; r = x / 2; r > 0; r < 0.5'],
    ['QF_NIA', 'sat', 'property x; property y; x = 2; x * y = 6'],
    ['QF_NRA', 'sat', 'property r : real; property s : real; r = 2; r * s = 1'],
  ])('%s, %s: %s', (logic, answer, body) => {
    const model = validModel(`system S { ${body} }`);
    const script = exactScript([{ model, root: 'S', describe: () => '' }]);
    expect(script).toContain(`(set-logic ${logic})`);
    expect(answerTo(script)).toBe(answer);
  });
});
