import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { QRML } from '../main/cli/run-qrml';

/** The wall-clock time of a whole run. One that is killed at `capSeconds` has no status. */
export async function timeProgram(program, args, capSeconds = 600) {
  const started = performance.now();
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: Math.ceil(capSeconds * 1000),
    killSignal: 'SIGKILL',
  });
  const elapsed = () => (performance.now() - started) / 1000;
  let firstOutput;
  child.stdout.once('readable', () => (firstOutput = elapsed()));
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { seconds: elapsed(), firstOutput, status, stdout, stderr };
}

export const timeQrml = (...args) => timeProgram(process.execPath, [QRML, ...args]);

export async function timeCheck(file, ...options) {
  const { seconds, firstOutput, status, stderr } = await timeQrml('check', file, ...options);
  return {
    seconds,
    untilVerdict: firstOutput,
    verdict: ['consistent', 'inconsistent', 'invalid', 'unknown'][status] ?? stderr,
  };
}

/** A file that lasts until the running test ends. */
export function scratchFile(name, content = '') {
  const folder = mkdtempSync(join(tmpdir(), 'qrml-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A positive number from the environment, by which a suite is made longer or shorter. */
export function setting(name, otherwise) {
  const value = Number(process.env[name] ?? otherwise);
  if (!(value > 0)) throw new Error(`${name} must be a positive number`);
  return value;
}

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Prints the head of a Markdown table, and returns a function that prints a row. */
export function table(...headings) {
  const widths = headings.map((heading) => Math.max(heading.length, 12));
  const row = (...cells) =>
    console.log(`| ${cells.map((cell, at) => `${cell}`.padStart(widths[at])).join(' | ')} |`);
  console.log();
  row(...headings);
  row(...widths.map((width) => ':'.padStart(width, '-')));
  return row;
}
