import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { median, scratchFile, table, timeCheck, timeProgram } from './measure';

const RUNS = 21;
const MODELS = ['doorbell-camera', 'junction', 'task-mapping'];

test('small checks against a bare Node', async () => {
  const row = table('model', 'node -e 0 (ms)', 'qrml check (ms)', 'ratio');
  const files = MODELS.map((name) => [name, `resources/examples/${name}.qrml`]);
  for (const [name, file] of [
    ...files,
    ['generated', scratchFile('model.qrml', generateModel({}))],
  ]) {
    const bare = [];
    const checks = [];
    for (let run = 0; run < RUNS; run++) {
      bare.push((await timeProgram(process.execPath, ['-e', '0'])).seconds);
      const { verdict, seconds } = await timeCheck(file);
      expect(verdict).toBe('consistent');
      checks.push(seconds);
    }
    const [node, check] = [bare, checks].map((seconds) => 1000 * median(seconds));
    row(name, node.toFixed(0), check.toFixed(0), (check / node).toFixed(1));
  }
});
