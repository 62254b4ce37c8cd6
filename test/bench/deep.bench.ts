import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { scratchFile, table, timeCheck } from './measure';

test('200 components at depth 40', async () => {
  const row = table('configs', 'seed', 'verdict', 'qrml check (s)');
  for (const configs of [4, 16, 64]) {
    for (const seed of [1, 2, 3]) {
      const text = generateModel({ components: 200, depth: 40, properties: 4, configs, seed });
      const { verdict, seconds } = await timeCheck(scratchFile('model.qrml', text));
      row(configs, seed, verdict, seconds.toFixed(2));
      expect.soft(['consistent', 'inconsistent']).toContain(verdict);
    }
  }
});
