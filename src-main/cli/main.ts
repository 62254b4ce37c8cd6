#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { EXIT, UsageError } from './exit';
import { withGenerateOptions } from './generate-options';

// Each command loads its own code, so that a check does not pay for the studio's start-up.
const program = new Command('qrml').description(description).version(version).exitOverride();

withGenerateOptions(program.command('generate'))
  .description('print a random benchmark model')
  .action(async (options) => (await import('./generate')).generate(options));

program
  .command('format')
  .description('lay out model files, keeping their comments and meaning')
  .argument('<files...>', 'the files to rewrite')
  .option('--check', 'change nothing, and exit 1 if a file is not formatted')
  .action(async (files, options) => (await import('./format')).format(files, options));

program
  .command('solvers')
  .description('list the solvers that were found')
  .option('--json', 'print one JSON object')
  .action(async (options) => (await import('./solvers')).solvers(options));

program
  .command('studio')
  .description('open the studio')
  .argument('[file]', 'the model to open')
  .option('--browser', 'run in a web browser instead of a window of its own')
  .option('--no-open', 'only print the address for the browser')
  .option('--folder <folder>', 'the folder that the browser can reach')
  .option('--port <port>', 'the loopback port for the browser')
  .action(async (file, options) => (await import('./studio')).studio(file, options));

// A reader such as `head` may stop early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.invalid;
    return;
  }
  process.stderr.write(`qrml: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = error instanceof UsageError ? EXIT.invalid : EXIT.unknown;
});
