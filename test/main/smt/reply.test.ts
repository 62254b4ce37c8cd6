import { expect, test } from 'vitest';
import { readValues, ReplyReader, SolverFault } from '../../../src-main/smt/reply';

test('replies are the same wherever the output is cut', () => {
  const output = 'sat\r\n; a (comment\n((|a ;)| (- 12))\n (b "x)"))\nunsat\n';
  for (let cut = 0; cut <= output.length; cut++) {
    const reader = new ReplyReader();
    const replies = [output.slice(0, cut), output.slice(cut)].flatMap((part) => reader.read(part));
    expect(replies).toEqual([
      'sat',
      [
        ['|a ;)|', ['-', '12']],
        ['b', '"x)"'],
      ],
      'unsat',
    ]);
    expect(reader.isMidReply).toBe(false);
  }
});

test.each(['(/ 1 0)', '1.5?', '1e3', '(root-obj (+ (^ x 2) (- 2)) 1)'])(
  '%s is no value',
  (text) => {
    const [reply] = new ReplyReader().read(`((x ${text}))`);
    expect(() => readValues(reply, ['x'])).toThrow(SolverFault);
  },
);
