#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { EXPORT_FORMATS } from '@core/contract/exports';
import { VERIFY_KINDS } from '@core/contract/verify';
import { description, version } from '../../package.json';
import { seconds, withModelOptions, withSolverOptions } from './common-options';
import { EXIT, UsageError } from './exit';
import { withGenerateOptions } from './generate-options';
import { withGoalOptions } from './goal-options';
import { verifyKinds } from './verify-kinds';
import { guardStandardOutput } from './standard-output';

// Each command loads its own code, so that a check does not pay for the studio's start-up.
const program = new Command('qrml').description(description).version(version).exitOverride();

withSolverOptions(withModelOptions(program.command('check')))
  .description('decide whether models are consistent, and show a solution')
  .argument('<files...>', 'each is a model of its own')
  .addOption(new Option('--engine <engine>', 'how to decide').choices(['summaries', 'whole']))
  .option('--at <path>', 'list the solution from this instance down')
  .option('--quiet', 'print the verdict alone')
  .option('--explain <seconds>', 'the most time to spend on a conflict and its repairs', seconds)
  .action(async (files, options) => (await import('./check')).check(files, options));

withSolverOptions(withModelOptions(program.command('explore')))
  .description('list viable and dead configurations, and the range of each quality')
  .argument('<file>')
  .option('--at <path>', 'explore from this instance down')
  .option(
    '--every <path>',
    "exit 1 unless each of this instance's configurations is viable; repeatable",
    (path, earlier: string[] = []) => [...earlier, path],
  )
  .action(async (file, options) => (await import('./explore')).exploreFile(file, options));

withSolverOptions(withModelOptions(withGoalOptions(program.command('optimize'))))
  .description('find the best design, or the Pareto front of several objectives')
  .argument('<file>')
  .addOption(new Option('--csv', 'print the table as CSV').conflicts('json'))
  .option('--values', "add each point's values")
  .action(async (file, options) => (await import('./optimize')).optimize(file, options));

withSolverOptions(withModelOptions(program.command('export')))
  .description('write a model in another format')
  .argument('<file>')
  .addOption(
    new Option('--to <format>', 'the format').choices(EXPORT_FORMATS).makeOptionMandatory(),
  )
  .addOption(
    new Option('--encoding <encoding>', 'smt2: exact, unless told otherwise').choices([
      'exact',
      'published',
    ]),
  )
  .option('--with-solution', 'qrml: pin the solution that a check finds')
  .option('--at <path>', 'svg: draw the inside of this instance')
  .option('--configuration <name>', 'svg: draw this configuration instead of the elected one')
  .option('-o, --output <file>', 'write to this file instead of standard output')
  .action(async (file, options) => (await import('./export')).exportModel(file, options));

withSolverOptions(withModelOptions(program.command('verify')))
  .description('check timed requirements and behaviour, for each choice of configurations')
  .argument('<file>')
  .option('--only <kinds>', `some of ${VERIFY_KINDS.join(',')}`, verifyKinds)
  .action(async (file, options) => (await import('./verify')).verifyFile(file, options));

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

guardStandardOutput();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const message = error instanceof Error ? error.message : String(error);
  const isUsage = error instanceof CommanderError || error instanceof UsageError;
  // Commander has printed its own.
  if (!(error instanceof CommanderError)) process.stderr.write(`qrml: ${message}\n`);
  if (process.argv.includes('--json')) {
    const diagnostics = [{ code: isUsage ? 'usage' : 'internal', severity: 'error', message }];
    console.log(
      JSON.stringify({ verdict: isUsage ? 'invalid' : 'unknown', diagnostics, roots: [] }),
    );
  }
  process.exitCode = isUsage ? EXIT.invalid : EXIT.unknown;
});
