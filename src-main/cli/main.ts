#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { EXIT, UsageError } from './exit';

// Each command loads its own code, so that a check does not pay for the studio's start-up.
const program = new Command('qrml').description(description).version(version).exitOverride();

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.invalid;
    return;
  }
  process.stderr.write(`qrml: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = error instanceof UsageError ? EXIT.invalid : EXIT.unknown;
});
