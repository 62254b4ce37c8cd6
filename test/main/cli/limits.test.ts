import { truncateSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { MAX_FILE_MEGABYTES } from '@core/contract/file-id';
import { LIMITS } from '@core/limits';
import { count } from '../../oracle/description';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

const MANY = 1_000_000;
const each = (total, write) => count(total).map(write).join('\n');
const system = (body) => `component A { property x } system S { ${body} }`;

const PAST_A_LIMIT = {
  'file size': '',
  'imported file size': 'import "file size.qrml"',
  'import depth': 'import "chain/0.qrml"',
  parentheses: system(`${'('.repeat(MANY)}true${')'.repeat(MANY)}`),
  negations: system(`${'!'.repeat(MANY)}true`),
  indices: system('a['.repeat(MANY)),
  blocks: system('configuration k {'.repeat(MANY)),
  implications: system(`${'true => '.repeat(MANY)}true`),
  quantifiers: system(`component A a[2]; ${each(100, (at) => `forall i${at} in a:`)} a[i0].x > 0`),
  containment: each(2000, (at) => `component C${at} { component C${(at + 1) % 2000} c }`),
  'array size': system('component A a[1e12]'),
  'array elements': system(each(100, (at) => `component A a${at}[${LIMITS.arraySize}]`)),
  terms: system('component A a[9999]; forall i in a: forall j in a: a[i].x < a[j].x'),
  digits: `const n0 = 10\n${each(99, (at) => `const n${at + 1} = n${at} * n${at}`)}`,
  instances: `component B { component A a[9999] } ${system('component B b[9999]')}`,
};

const place = makePlace();
afterAll(place.remove);

test('input past a limit is refused within a small heap', () => {
  const files = Object.keys(PAST_A_LIMIT).map((name) => `${name}.qrml`);
  Object.values(PAST_A_LIMIT).forEach((text, at) => place.write(files[at], text));
  truncateSync(place.path('file size.qrml'), MAX_FILE_MEGABYTES * 2 ** 20 + 1);
  for (const at of count(LIMITS.importDepth + 1)) {
    place.write(`chain/${at}.qrml`, `import "${at + 1}.qrml"`);
  }

  const { status, stdout, stderr } = runQrml(['check', ...files, '--engine', 'whole', '--json'], {
    cwd: place.folder,
    env: { NODE_OPTIONS: '--max-old-space-size=96' },
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: '' });
  const errors = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ file, code }) => [file, code])).toEqual(
    files.map((file) => [file.replace('import depth', 'chain/99'), 'limit']),
  );
});
