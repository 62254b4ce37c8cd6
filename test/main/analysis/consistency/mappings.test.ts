import { afterAll, expect, test } from 'vitest';
import { Random } from '../../../../src-main/analysis/generate/random';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';
import { seedsOf } from '../../../oracle/seeds';
import { decideWith } from './strategies';

const solver = openSolver();
afterAll(() => solver.close());

/** Small enough to enumerate, and so tight that the implied limits on mappings often decide it. */
function drawMapping(seed) {
  const random = new Random(seed);
  const list = (low, high, draw) => Array.from({ length: random.between(low, high) }, draw);
  const capacities = list(2, 3, () => random.between(7, 12));
  const tasks = list(3, 6, () => ({
    modes: list(1, 3, () => ({ load: random.between(0, 7), grade: random.between(-1, 4) })),
    hosts: random.sample([...capacities.keys()], random.between(1, 5)),
  }));
  return { capacities, tasks, grade: random.between(0, 3 * tasks.length) };
}

function textOf({ capacities, tasks, grade }, sort) {
  const mode = ({ load, grade }, at) =>
    `configuration m${at} { cpu.mips >= ${load}; grade = ${grade}; }`;
  const task = ({ modes }, at) =>
    `component T${at} { requires Cpu cpu; quality grade : ${sort}; ${modes.map(mode).join(' ')} }`;
  const use = ({ hosts }, at) =>
    `component T${at} t${at}; any [${hosts.map((host) => `t${at}.cpu runs on p[${host}].cpu`)}];`;
  return `budget Cpu { property mips : ${sort} additive; }
    component P { supports Cpu cpu; }
    ${tasks.map(task).join('\n')}
    system S {
      component P p[${capacities.length}];
      ${capacities.map((mips, at) => `p[${at}].cpu.mips = ${mips};`).join(' ')}
      ${tasks.map(use).join('\n')}
      sum(${tasks.map((_, at) => `t${at}.grade`)}) >= ${grade};
    }`;
}

function canBeMapped({ capacities, tasks: [first, ...tasks], grade }) {
  if (!first) return grade <= 0;
  const fitsOn = (host, mode) =>
    mode.load <= capacities[host] &&
    canBeMapped({
      capacities: capacities.with(host, capacities[host] - mode.load),
      tasks,
      grade: grade - mode.grade,
    });
  return first.modes.some((mode) => first.hosts.some((host) => fitsOn(host, mode)));
}

test('tasks with modes are mapped exactly when enumeration finds a way', async () => {
  const seen = new Set();
  for (const seed of seedsOf(150)) {
    const mapping = drawMapping(seed);
    const text = textOf(mapping, seed % 2 ? 'integer' : 'real');
    const { kind } = await decideWith(solver, validModel(text), 'S', {});
    expect(kind, text).toBe(canBeMapped(mapping) ? 'consistent' : 'inconsistent');
    seen.add(kind);
  }
  expect(seen.size).toBe(2);
}, 600_000);
