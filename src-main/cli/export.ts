import { realpathSync, statSync } from 'node:fs';
import type { Diagnostic } from '@core/model/diagnostic';
import { exactScript } from '../analysis/consistency/exact-script';
import { publishedScript } from '../analysis/published/published-script';
import { FileError } from '../files/file-error';
import { writeStoredText } from '../files/text-file';
import type { ModelOptions } from './common-options';
import { EXIT, UsageError } from './exit';
import { type LoadedModel, loadModel } from './load-model';
import { diagnosticJson, diagnosticText } from './show-diagnostic';

interface ExportOptions extends ModelOptions {
  readonly encoding: 'exact' | 'published';
  readonly output?: string;
}

export async function exportModel(file: string, options: ExportOptions): Promise<void> {
  const loaded = loadModel(file, options);
  const [root, another] = loaded.roots;
  if (!root) return refuse(loaded, loaded.diagnostics, options);
  if (another) {
    const names = loaded.roots.slice(0, 10).map(({ name }) => name);
    throw new UsageError(
      `An export has one root. Choose it with --root, from ${names.join(', ')}.`,
    );
  }
  const encode = options.encoding === 'exact' ? exactScript : publishedScript;
  const text = encode(root.model, root.model.components.get(root.name)!);
  if (typeof text !== 'string') return refuse(loaded, [text], options);

  if (options.output !== undefined) await write(options.output, text, loaded);
  if (options.json)
    console.log(JSON.stringify(options.output ? { output: options.output } : { text }));
  else if (options.output === undefined) process.stdout.write(text);
}

async function write(output: string, text: string, { compilation }: LoadedModel): Promise<void> {
  const target = statSync(output, { throwIfNoEntry: false }) && realpathSync.native(output);
  if ([...compilation.files.keys()].some((file) => realpathSync.native(file) === target)) {
    throw new UsageError(`'${output}' is part of the model; choose another name for the export.`);
  }
  try {
    await writeStoredText(output, text);
  } catch (error) {
    throw error instanceof FileError ? new UsageError(error.message) : error;
  }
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
