import { expect, test } from 'vitest';
import { median, scratchFile, setting, table, timeQrml } from './measure';
import { PROTOCOLS } from './protocols';

const RUNS = setting('ANY_SIZE_RUNS', 3);

async function timeVerify(text) {
  const file = scratchFile('protocol.qrml', text);
  const runs = [];
  while (runs.length < RUNS) runs.push(await timeQrml('verify', file, '--json'));
  const nevers = JSON.parse(runs[0].stdout).results.filter(({ kind }) => kind === 'never');
  return { nevers, seconds: median(runs.map(({ seconds }) => seconds)).toFixed(2) };
}

test('qrml verify proves classic protocols for any size, and finds a bug in each', async () => {
  const row = table('protocol', 'clauses', 'seconds', 'bug at size', 'steps', 'seconds', 'goal');
  for (const { name, text, buggy, size, seconds: goal } of PROTOCOLS) {
    const [sound, broken] = [await timeVerify(text), await timeVerify(buggy)];
    const clauses = Math.max(...sound.nevers.map(({ proof }) => proof?.excluded.length));
    const failure = broken.nevers.find(({ verdict }) => verdict === 'fails');
    row(name, clauses, sound.seconds, failure?.size, failure?.trace.length, broken.seconds, goal);
    expect.soft(new Set(sound.nevers.map(({ verdict }) => verdict))).toEqual(new Set(['holds']));
    expect.soft(failure?.size).toBe(size);
  }
});
