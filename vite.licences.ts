import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);

/**
 * Writes the notices of every package that the bundles hold, or load at run time. Vite's own
 * `build.license` writes a file for each bundle; one of these plug-ins serves them all.
 */
export function licenceNotices(file: string): Plugin {
  const folders = new Set(runTimeFolders('.'));
  return {
    name: 'licence-notices',
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        const sources = output.type === 'chunk' ? output.moduleIds : output.originalFileNames;
        for (const source of sources) {
          const folder = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/'))?.[1];
          if (folder) folders.add(folder.slice(folder.indexOf('node_modules/')));
        }
      }
      const heading =
        'QRML Studio includes the packages below. Each solver in resources/solvers has its own\nfolder of licences.';
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${[heading, ...notices].join(`\n\n${RULE}\n`)}\n`);
    },
  };
}

function runTimeFolders(folder: string): string[] {
  return Object.keys(manifestOf(folder).dependencies ?? {})
    .map((name) => `node_modules/${name}`)
    .flatMap((needed) => [needed, ...runTimeFolders(needed)]);
}

function noticeOf(folder: string): string {
  const { name, version, license, repository } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((entry) => NOTICE_FILE.test(entry))
    .map((entry) => readFileSync(join(folder, entry), 'utf8').trim());
  const source = `Source: ${repository?.url ?? repository ?? `the npm package ${name}`}`;
  return [`${name} ${version} (${license})\n${source}\n${RULE}`, ...texts].join('\n\n');
}

function manifestOf(folder: string) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
