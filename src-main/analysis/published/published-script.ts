import { type Diagnostic, diagnosticOf } from '@core/model/diagnostic';
import type { Component, Model } from '@core/model/model';
import { MergedVariables } from './merged-variables';
import { Refusal } from './refusal';
import { ascii, SYMBOLS } from './symbols';
import { type Template, templateOf } from './template';
import { requireUnfoldable } from './unfolded-size';

interface Instance {
  readonly path: string;
  readonly template: Template;
}

/**
 * The encoding of section IV of Pandolfo, Pulina and Vuotto as an SMT-LIB script, or the
 * `unsupported` or `limit` error that prevents it. It answers a slightly different question from
 * the exact encoding, so it never decides a verdict.
 */
export function publishedScript(model: Model, root: Component): string | Diagnostic {
  try {
    const template = templateOf(model, root, new Map());
    requireUnfoldable(root, template);
    // The prefix keeps a root named `and` apart from the solver's own symbols.
    return write(unfold({ path: `$${ascii(root.name)}`, template }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return diagnosticOf(error.problem, model.origins.get(error.owner)!);
  }
}

function unfold(root: Instance): Instance[] {
  const instances = [root];
  for (const { path, template } of instances) {
    for (const [name, part] of template.parts)
      instances.push({ path: path + name, template: part });
  }
  return instances;
}

function write(instances: readonly Instance[]): string {
  const merged = new MergedVariables();
  for (const { path, template } of instances) {
    for (const [consumer, provider] of template.linkedFields) {
      merged.merge(path + consumer, path + provider);
    }
  }

  const lines = ['(set-logic QF_LIA)'];
  for (const { path, template } of instances) {
    for (const [name, sort] of template.variables) {
      if (merged.isKept(path + name)) lines.push(`(declare-const |${path}${name}| ${sort})`);
    }
  }
  for (const { path, template } of instances) {
    const place = (_: string, name: string): string => `|${merged.keptFor(path + name)}|`;
    if (template.assertions) lines.push(template.assertions.replace(SYMBOLS, place));
  }
  lines.push(`(assert |${instances[0]!.path}|)`, '(check-sat)', '');
  return lines.join('\n');
}
