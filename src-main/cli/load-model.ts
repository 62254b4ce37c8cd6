import { sep } from 'node:path';
import { type Compilation, compile } from '@core/model/compile';
import { type Diagnostic, isError } from '@core/model/diagnostic';
import type { Sources } from '@core/model/load-files';
import { defaultRoots, type Model } from '@core/model/model';
import { PinError, withPins } from '@core/model/pins';
import type { ProblemCode } from '@core/syntax/problem';
import { suggest } from '@core/syntax/suggest';
import { FileError } from '../files/file-error';
import { identify } from '../files/identify';
import { readText } from '../files/text-file';
import type { ModelOptions } from './common-options';

export interface LoadedModel {
  readonly compilation: Compilation;
  readonly diagnostics: readonly Diagnostic[];
  /** Empty if there is an error. */
  readonly roots: readonly Root[];
}

export interface Root {
  readonly name: string;
  /** With the pins among this root's statements. */
  readonly model: Model;
}

/** Compiles a file and applies `--set`, `--root` and `--pin`. */
export function loadModel(path: string, options: ModelOptions): LoadedModel {
  const file = path.replaceAll(sep, '/');
  const overrides = new Map(options.set);
  const compilation = compile({ entry: file, read, identify, overrides });
  const { model, definitions, diagnostics } = compilation;
  const refuse = (code: ProblemCode, message: string): LoadedModel => {
    const diagnostic: Diagnostic = {
      code,
      severity: 'error',
      message,
      file,
      from: NOWHERE,
      to: NOWHERE,
    };
    return { compilation, diagnostics: [...diagnostics, diagnostic], roots: [] };
  };
  if (diagnostics.some(isError)) return { compilation, diagnostics, roots: [] };

  const stranger = [...overrides.keys()].find((name) => definitions.kindOf(name) !== 'constant');
  if (stranger !== undefined)
    return refuse('usage', noSuch('constant', stranger, definitions.namesOf('constant')));
  const chosen = options.root?.normalize();
  if (chosen !== undefined && !model.components.has(chosen)) {
    return refuse('usage', noSuch('system or component', chosen, model.components.keys()));
  }
  const names = chosen === undefined ? defaultRoots(model).map(({ name }) => name) : [chosen];
  if (names.length === 0)
    return refuse('no-root', 'This file declares no system and no component.');

  const pins = (options.pin ?? []).map(([path, value]) => ({ path, value }));
  try {
    return {
      compilation,
      diagnostics,
      roots: names.map((name) => ({ name, model: withPins(model, name, pins) })),
    };
  } catch (error) {
    if (!(error instanceof PinError)) throw error;
    return refuse(
      'usage',
      error.message + (names.length > 1 ? ' Choose one root with --root.' : ''),
    );
  }
}

/** The offset of a diagnostic that concerns no place in its file. */
export const NOWHERE = -1;

function noSuch(what: string, name: string, known: Iterable<string>): string {
  const meant = suggest(name, known);
  return `The model has no ${what} '${name}'.${meant ? ` Did you mean '${meant}'?` : ''}`;
}

function read(file: string): ReturnType<Sources['read']> {
  try {
    return readText(file);
  } catch (error) {
    if (error instanceof FileError)
      return { reason: error.message, isPastLimit: error.isPastLimit };
    throw error;
  }
}
