import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { median, scratchFile, table, timeCheck, timeProgram } from './measure';

const RUNS = 21;

test('a small check against a bare Node', async () => {
  const model = scratchFile('model.qrml', generateModel({}));
  const bare = [];
  const checks = [];
  for (let run = 0; run < RUNS; run++) {
    bare.push((await timeProgram(process.execPath, ['-e', '0'])).seconds);
    const { verdict, seconds } = await timeCheck(model);
    expect(verdict).toBe('consistent');
    checks.push(seconds);
  }
  const [node, check] = [bare, checks].map((seconds) => 1000 * median(seconds));
  const row = table('node -e 0 (ms)', 'qrml check (ms)', 'ratio');
  row(node.toFixed(0), check.toFixed(0), (check / node).toFixed(1));
});
