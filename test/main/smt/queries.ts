import { join } from 'node:path';
import { join as commandLine } from 'shlex';

export const never = new AbortController().signal;

export const query = (commands, rest = {}) => ({
  logic: 'QF_LIA',
  commands,
  assumptions: [],
  wanted: [],
  ...rest,
});

/** A query whose only solution is `x = value`. */
export const equalTo = (value) =>
  query(`(declare-fun x () Int) (assert (= x ${value}))`, { wanted: ['x'] });

export const valuesOf = (answer) =>
  answer.kind === 'sat'
    ? answer.values.map((value) => (typeof value === 'boolean' ? value : value.toFraction()))
    : answer;

/** Too many pigeons for their holes, which keeps any of our solvers busy for hours. */
export function endless() {
  const pigeons = Array.from({ length: 24 }, (_, pigeon) => pigeon);
  const holes = pigeons.slice(1);
  const commands = pigeons.flatMap((pigeon) => [
    ...holes.map((hole) => `(declare-fun p${pigeon}h${hole} () Bool)`),
    `(assert (or ${holes.map((hole) => `p${pigeon}h${hole}`).join(' ')}))`,
    ...pigeons
      .slice(0, pigeon)
      .flatMap((other) => holes.map((h) => `(assert (not (and p${pigeon}h${h} p${other}h${h})))`)),
  ]);
  return query(commands.join('\n'));
}

/** The command of mock-solver.mjs, which goes wrong at `TROUBLE`. */
export const mockCommand = (...args) =>
  commandLine([process.execPath, join(import.meta.dirname, 'mock-solver.mjs'), ...args]);

export const TROUBLE = query('(declare-fun trouble () Int)', { wanted: ['trouble'] });
