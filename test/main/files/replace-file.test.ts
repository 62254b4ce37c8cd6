import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { replaceFile } from '../../../src-main/files/replace-file';
import { makePlace } from '../../place';

const NEW = 'new '.repeat(5000);
const source = fs.readFileSync(
  join(import.meta.dirname, '../../../src-main/files/replace-file.ts'),
);
const module = ts.transpile(String(source), { module: 'ESNext', target: 'ES2022' });

/** Replaces a.qrml in a process of its own, after `prelude` and under the shell's `limits`. */
function replaceElsewhere(prelude, limits = ':') {
  const script = `${module}\n${prelude}\nreplaceFile('a.qrml', '${NEW}');`;
  const place = makePlace({ 'a.qrml': 'old', '../run.mjs': script });
  onTestFinished(place.remove);
  const line = `${limits}; exec "${process.execPath}" ../run.mjs`;
  return { ...place, ...spawnSync('sh', ['-c', line], { cwd: place.folder, encoding: 'utf8' }) };
}

test('killed after any step, the old or the new file is whole', () => {
  const found = new Set();
  for (let steps = 1, isKilled = true; isKilled; steps++) {
    const { signal, read } = replaceElsewhere(`
      let left = ${steps};
      for (const name of Object.keys(fs).filter((key) => /^(?!realpath).*Sync$/.test(key))) {
        const real = fs[name];
        fs[name] = (...args) => {
          const result = real(...args);
          if (--left === 0) process.kill(process.pid, 'SIGKILL');
          return result;
        };
      }`);
    isKilled = signal === 'SIGKILL';
    if (isKilled) found.add(read('a.qrml'));
  }
  expect([...found]).toEqual(['old', NEW]);
});

test('a write that the disk cuts short fails, and leaves the old file alone', () => {
  const { stderr, read, folder } = replaceElsewhere('', 'ulimit -f 1');
  expect(stderr).toContain('EFBIG');
  expect([read('a.qrml'), fs.readdirSync(folder)]).toEqual(['old', ['a.qrml']]);
});

test('a symbolic link to a file that is gone stays a link', () => {
  const { path, read, remove } = makePlace();
  onTestFinished(remove);
  fs.symlinkSync('target.qrml', path('link.qrml'));
  replaceFile(path('link.qrml'), 'new');
  expect([read('target.qrml'), fs.lstatSync(path('link.qrml')).isSymbolicLink()]).toEqual([
    'new',
    true,
  ]);
});
