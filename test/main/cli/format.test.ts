import { readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { makePlace } from '../../place';
import { runQrml } from './run-qrml';

function placeWith(files) {
  const place = makePlace(files);
  onTestFinished(place.remove);
  return place;
}

test('keeps the byte-order mark and line endings, and --check changes nothing', () => {
  const messy = '\uFEFFsystem S{\r\nproperty x=1;x>0 // so\r\n}';
  const { path, read } = placeWith({ 'a.qrml': messy });
  const checked = runQrml(['format', '--check', path('a.qrml')]);
  expect([checked.status, checked.stdout]).toEqual([1, `${path('a.qrml')} is not formatted\n`]);
  expect(read('a.qrml')).toBe(messy);

  expect(runQrml(['format', path('a.qrml')]).status).toBe(0);
  expect(read('a.qrml')).toBe('\uFEFFsystem S {\r\n  property x = 1;\r\n  x > 0 // so\r\n}\r\n');

  const written = statSync(path('a.qrml')).mtimeMs;
  expect(runQrml(['format', path('a.qrml')])).toMatchObject({ status: 0, stdout: '' });
  expect(statSync(path('a.qrml')).mtimeMs).toBe(written);
});

test('leaves a broken, a missing and a non-UTF-8 file alone, and formats the rest', () => {
  const latin = Buffer.from('const  caf\u00e9=1', 'latin1');
  const files = {
    'bad.qrml': 'system S {\n  x = = 1;  }',
    'latin.qrml': latin,
    'ok.qrml': 'const a=1',
  };
  const { path, read } = placeWith(files);
  const { status, stderr } = runQrml([
    'format',
    ...['gone.qrml', ...Object.keys(files)].map((name) => path(name)),
  ]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/gone\.qrml: there is no such file[^]*bad\.qrml:2:\d+: [^]*not UTF-8/);
  expect(read('bad.qrml')).toBe(files['bad.qrml']);
  expect(readFileSync(path('latin.qrml'))).toEqual(latin);
  expect(read('ok.qrml')).toBe('const a = 1\n');
});
