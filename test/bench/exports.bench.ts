import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { wide } from './families';
import { scratchFile, table, timeQrml } from './measure';

const MODELS = {
  'the junction example': () => 'resources/examples/junction.qrml',
  '500 blocks on one level': () => scratchFile('model.qrml', wide(500, true)),
  '32 components, 32 configurations, depth 4': () =>
    scratchFile(
      'model.qrml',
      generateModel({ components: 32, configs: 32, depth: 4, properties: 4, seed: 1 }),
    ),
};
const FORMATS = ['smt2', 'qrml', 'qrml --with-solution', 'svg', 'html'];

test('each format of qrml export', async () => {
  const row = table('model'.padEnd(42), 'format'.padEnd(20), 'seconds', 'kB');
  for (const [name, make] of Object.entries(MODELS)) {
    const [model, output] = [make(), scratchFile('export')];
    for (const format of FORMATS) {
      const { seconds, status, stderr } = await timeQrml(
        'export',
        model,
        '-o',
        output,
        '--to',
        ...format.split(' '),
      );
      expect.soft(status, stderr).toBe(0);
      row(name, format, seconds.toFixed(2), Math.ceil(statSync(output).size / 1000));
    }
  }
});
