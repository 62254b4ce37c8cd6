import { existsSync } from 'node:fs';
import type { ExportFormat } from '@core/contract/exports';
import { Layout } from '@core/layout/layout';
import { layoutFileOf, readLayout } from '@core/layout/layout-file';
import type { Diagnostic } from '@core/model/diagnostic';
import { FORMATS } from '../export/formats';
import { ExportRefusal, type ExportRequest } from '../export/request';
import { type Means, Subject } from '../export/subject';
import { FileError } from '../files/file-error';
import { identify } from '../files/identify';
import { readText, writeStoredText } from '../files/text-file';
import { startSolver } from './analyse-files';
import type { ModelOptions, SolverOptions } from './common-options';
import { EXIT, UsageError } from './exit';
import { isInterrupted, stopSignal } from './interruption';
import { type LoadedModel, loadModel } from './load-model';
import { diagnosticJson, diagnosticText, printable } from './show-diagnostic';

/** The options that belong to one format. */
const OWNERS = { encoding: 'smt2', withSolution: 'qrml', at: 'svg', configuration: 'svg' } as const;

interface ExportOptions
  extends ModelOptions, SolverOptions, Pick<ExportRequest, keyof typeof OWNERS> {
  readonly to: ExportFormat;
  readonly output?: string;
}

export async function exportModel(file: string, options: ExportOptions): Promise<void> {
  requireFittingOptions(options);
  const { output, json } = options;
  const loaded = loadModel(file, options);
  if (loaded.roots.length === 0) return refuse(loaded, loaded.diagnostics, options);
  if (output !== undefined) requireNoSource(output, loaded);
  try {
    const text = await exportText(loaded, options);
    // An earlier export is worth more than one that was cut short.
    if (isInterrupted()) return;
    if (output !== undefined) await writeStoredText(output, text);
    if (json) console.log(JSON.stringify(output === undefined ? { text } : { output }));
    else if (output === undefined) process.stdout.write(text);
  } catch (error) {
    if (error instanceof FileError) throw new UsageError(error.message);
    if (!(error instanceof ExportRefusal)) throw error;
    const { diagnostic, verdict, message } = error;
    if (diagnostic) return refuse(loaded, [diagnostic], options);
    if (verdict === 'invalid') throw new UsageError(printable(message));
    if (json) console.log(JSON.stringify({ verdict, diagnostics: [], detail: message }));
    else console.error(`qrml: ${printable(message)}`);
    process.exitCode = EXIT[verdict];
  }
}

async function exportText(
  { compilation, roots }: LoadedModel,
  options: ExportOptions,
): Promise<string> {
  const { timeout: seconds, encoding, withSolution, at, configuration } = options;
  const pins = (options.pin ?? []).map(([path, value]) => ({ path, value }));
  let started: Means | undefined;
  const means = (): Means =>
    (started ??= {
      solver: startSolver(options),
      signal: stopSignal(seconds * 1000),
      seconds,
    });
  try {
    return await FORMATS[options.to]({
      compilation,
      subjects: roots.map(({ name }) => new Subject(compilation, name, pins, means)),
      layout: ['svg', 'html'].includes(options.to)
        ? layoutBeside(compilation.model.entry)
        : Layout.empty,
      overridden: [...new Map(options.set).keys()],
      ...{ encoding, withSolution, at: at?.normalize(), configuration: configuration?.normalize() },
    });
  } finally {
    started?.solver.close();
  }
}

function requireFittingOptions(options: ExportOptions): void {
  for (const [key, format] of Object.entries(OWNERS)) {
    if (!(key in options) || format === options.to) continue;
    const flag = key.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
    throw new UsageError(`--${flag} goes with --to ${format}.`);
  }
}

function requireNoSource(output: string, { compilation }: LoadedModel): void {
  const sources = [...compilation.files.keys(), layoutFileOf(compilation.model.entry)];
  if (sources.map(identify).includes(identify(output)))
    throw new UsageError(`'${output}' is part of the model; choose another name for the export.`);
}

function layoutBeside(model: string): Layout {
  const file = layoutFileOf(model);
  if (!existsSync(file)) return Layout.empty;
  const read = readLayout(readText(file));
  if (read instanceof Layout) return read;
  console.error(printable(`${file} is damaged, so the blocks are placed anew: ${read.fault}.`));
  return Layout.empty;
}

function refuse(
  { compilation }: LoadedModel,
  found: readonly Diagnostic[],
  { json }: ExportOptions,
): void {
  if (json) {
    const diagnostics = found.map((diagnostic) => diagnosticJson(compilation, diagnostic));
    console.log(JSON.stringify({ verdict: 'invalid', diagnostics }));
  } else for (const diagnostic of found) console.error(diagnosticText(compilation, diagnostic));
  process.exitCode = EXIT.invalid;
}
