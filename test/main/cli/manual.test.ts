import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { runQrml } from './run-qrml';

const ROOT = join(import.meta.dirname, '../../..');
const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, text: readFileSync(join(ROOT, page), 'utf8') }));

const TRANSCRIPTS = PAGES.flatMap(({ page, text }) =>
  [...text.matchAll(/```console\n\$ qrml (.*)\n([^`]*)```/g)].map(([, command, output]) => [
    page,
    command,
    output,
  ]),
);

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

test.each(TRANSCRIPTS)('%s shows what `qrml %s` prints', (_, command, output) => {
  const { stdout, stderr } = runQrml(split(command), { cwd: join(ROOT, 'resources/examples') });
  const pattern = output.trim().split('…').map(escaped).join('.*');
  expect((stderr + stdout).trim()).toMatch(new RegExp(`^${pattern}$`, 's'));
});

test('the command reference names every command', () => {
  const { text } = PAGES.find(({ page }) => page === 'docs/cli.md');
  const commands = runQrml(['--help']).stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect(commands.filter((name) => !text.includes(`| \`${name}\``))).toEqual(['help']);
});
