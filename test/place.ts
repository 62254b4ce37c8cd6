import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A fresh folder with `files` in it, and a home for the studio's settings and drafts. */
export function makePlace(files = {}, settings = undefined) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'qrml-studio-')));
  const [folder, home] = [join(top, 'models'), join(top, 'home')];
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  mkdirSync(folder);
  write('../home/state.json', JSON.stringify({ version: 1, isWelcomed: true }));
  if (settings) write('../home/settings.json', JSON.stringify({ version: 1, ...settings }));
  for (const [name, content] of Object.entries(files)) write(name, content);
  const read = (name) => readFileSync(path(name), 'utf8');
  const remove = () => rmSync(top, { recursive: true, force: true });
  return { folder, home, path, read, write, remove };
}
