import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readStoredText, readText, writeStoredText } from '../../../src-main/files/text-file';

const folder = fs.mkdtempSync(join(tmpdir(), 'qrml-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function file(name, content) {
  fs.writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('a byte-order mark and line endings are kept apart from the text', () => {
  const path = file('marked.qrml', '\uFEFFa\r\nb\r');
  expect(readText(path)).toBe('a\nb\n');
  expect(readStoredText(path)).toBe('\uFEFFa\r\nb\r');
});

test.each(['latin1', 'utf16le'])('%s is refused with the reason', (encoding) => {
  const path = file('foreign.qrml', Buffer.from('\uFEFF// café', encoding));
  expect(() => readText(path)).toThrow('Cannot read foreign.qrml: it is not UTF-8 text.');
});

test('a missing file says so', () => {
  expect(() => readText(join(folder, 'gone.qrml'))).toThrow('no such file');
});

test('writing keeps permissions and symbolic links', async () => {
  const target = file('target.qrml', 'old');
  fs.chmodSync(target, 0o640);
  const link = join(folder, 'link.qrml');
  fs.symlinkSync(target, link);
  await writeStoredText(link, 'new');
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect(fs.readFileSync(target, 'utf8')).toBe('new');
  expect(fs.statSync(target).mode & 0o777).toBe(0o640);
});
