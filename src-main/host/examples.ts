import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Example } from '@core/contract/calls';
import { EXAMPLES_FOLDER } from '@core/contract/file-id';
import { readText } from '../files/text-file';

/** The shipped models that hold a system, smallest first, each summed up by its first sentence. */
export function listExamples(folder: string): Example[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.qrml'))
    .map((name) => ({ name, text: readText(join(folder, name)) }))
    .filter(({ text }) => /^(closed )?system /m.test(text))
    .sort((a, b) => a.text.length - b.text.length)
    .map(({ name, text }) => ({
      file: `${EXAMPLES_FOLDER}/${name}`,
      title: titleOf(name),
      summary: firstSentence(text),
    }));
}

function titleOf(name: string): string {
  const words = name.replace('.qrml', '').replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function firstSentence(text: string): string {
  const comment = /^(\/\/.*\n)*/.exec(text)![0].replace(/\s*^\/\/\s*/gm, ' ');
  return comment.trim().split(/(?<=\.)\s/)[0]!;
}
