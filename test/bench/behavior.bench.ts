import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { goalsOf } from '../../src-main/analysis/behavior/goals-of';
import { verify } from '../../src-main/analysis/verify/verify';
import { validModel } from '../core/compile-text';
import { systemOf } from '../core/behavior/system-of';
import { buildVerifier, promelaOf, readReport } from '../main/analysis/behavior/spin';
import { solver } from '../main/analysis/verify/verify-text';
import { gasStation, petersonPairs, philosophers } from './behavior-models';
import { median, scratchFile, setting, table, timeProgram, timeQrml } from './measure';

async function timeDeadlock(text) {
  const file = scratchFile('model.qrml', text);
  const { seconds, stdout } = await timeQrml(
    'verify',
    file,
    '--only',
    'deadlock',
    '--json',
    '--timeout',
    '300',
  );
  const [{ verdict, trace, proof }] = JSON.parse(stdout).results;
  return { seconds, verdict, evidence: trace ? `${trace.length} steps` : proof?.method };
}

test('deadlock in large systems', async () => {
  const row = table('model'.padStart(40), 'verdict', 'evidence', 'qrml verify (s)');
  for (const [name, text, wanted] of [
    ['1,000 philosophers, left fork first', philosophers(1_000, 'leftFirst'), 'fails'],
    ['1,000 philosophers, lower fork first', philosophers(1_000, 'lowerFirst'), 'holds'],
    ['10,000 philosophers, left fork first', philosophers(10_000, 'leftFirst'), 'fails'],
    ['10,000 philosophers, lower fork first', philosophers(10_000, 'lowerFirst'), 'holds'],
    ['100 pumps with 3 cars each, eager desk', gasStation(100, 3, 'eager'), 'fails'],
    ['100 pumps with 3 cars each, careful desk', gasStation(100, 3, 'careful'), 'holds'],
  ]) {
    const { seconds, verdict, evidence } = await timeDeadlock(text);
    row(name, verdict, evidence, seconds.toFixed(2));
    expect.soft(verdict).toBe(wanted);
  }
});

test('a recheck after one added interaction', async () => {
  const row = table('model'.padStart(24), 'from scratch (s)', 'recheck (s)', 'ratio');
  let roots = 0;
  // Invariants are kept under the name of the root, so a new name starts from nothing.
  const time = async (text, root) => {
    const model = validModel(text.replace('system S', `system ${root}`));
    const started = performance.now();
    const { verdict } = await verify(model, root, { solver, signal: AbortSignal.timeout(120_000) });
    expect.soft(verdict).toBe('holds');
    return (performance.now() - started) / 1000;
  };
  for (const [name, modelWith, added] of [
    [
      '1,000 philosophers',
      (extra) => philosophers(1_000, 'lowerFirst', extra),
      'interaction together: guests[1].reach, forks[1].take, guests[5].reach, forks[5].take;',
    ],
    [
      '100 pumps',
      (extra) => gasStation(100, 3, 'careful', extra),
      'interaction together: car[0].stop, pump[0].stop, car[3].stop, pump[1].stop;',
    ],
    [
      "300 of Peterson's pairs",
      (extra) => petersonPairs(300, extra),
      'interaction together: pairs[0].a.enter, pairs[1].a.enter when pairs[0].b at idle and pairs[1].b at idle;',
    ],
  ]) {
    const [fresh, again] = [[], []];
    for (let round = 0; round < 3; round++) {
      const root = `S${roots++}`;
      await time(modelWith(''), root);
      again.push(await time(modelWith(added), root));
      fresh.push(await time(modelWith(added), `S${roots++}`));
    }
    const [scratch, recheck] = [median(fresh), median(again)];
    row(name, scratch.toFixed(2), recheck.toFixed(2), (scratch / recheck).toFixed(1));
  }
});

test('freedom from deadlock against spin', async () => {
  const cap = setting('BENCH_CAP', 10);
  const row = table(
    'philosophers',
    'states',
    'spin, build (s)',
    'spin, search (s)',
    'qrml verify (s)',
    'search / qrml',
  );
  for (const seats of [8, 12, 14, 16, 18, 20]) {
    const text = philosophers(seats, 'lowerFirst');
    const system = systemOf(text);
    const promela = promelaOf(system, goalsOf(system).slice(0, 1));
    const folder = dirname(scratchFile('model.pml'));
    const started = performance.now();
    // Breadth first, since a depth-first search would need a stack of millions of states.
    const verifier = buildVerifier(promela, folder, ['-O2', '-DBFS', '-DMEMLIM=8000']);
    const build = (performance.now() - started) / 1000;
    const search = await timeProgram(verifier, ['-n', `-w${Math.round(seats * 1.3) + 2}`], cap);
    const report = readReport(search.stdout);
    const ours = await timeDeadlock(text);

    const isDone = search.status === 0 && !report.isCutShort;
    const over = isDone ? '' : '> ';
    const ratio = (search.seconds / ours.seconds).toFixed(2);
    const spin = [build.toFixed(2), over + search.seconds.toFixed(2)];
    row(seats, isDone ? report.states : '', ...spin, ours.seconds.toFixed(2), over + ratio);
    expect.soft([ours.verdict, report.hasDeadlock]).toEqual(['holds', false]);
    if (!isDone) break;
  }
});
