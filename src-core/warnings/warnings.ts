import type { Compilation } from '../model/compile';
import { componentsUnder } from '../model/containment';
import type { Diagnostic } from '../model/diagnostic';
import type { Component } from '../model/model';
import { forcedConfigurations } from './forces-configuration';
import { partialSums } from './partial-sum';
import { severalProviders } from './several-providers';
import { sharedNotAdditive } from './shared-not-additive';
import { undeterminedWarnings } from './undetermined';
import { unusedEvents } from './unused-event';
import { firstWarnings } from './warning';

type Rule = (compilation: Compilation, components: readonly Component[]) => Iterable<Diagnostic>;

const RULES: readonly Rule[] = [
  undeterminedWarnings,
  sharedNotAdditive,
  forcedConfigurations,
  partialSums,
  severalProviders,
  unusedEvents,
];

/**
 * What is legal and rarely meant, in the roots and all that they hold: by default, in every
 * component of the entry file. A model with errors gets none.
 */
export function warningsOf(compilation: Compilation, roots?: readonly string[]): Diagnostic[] {
  const { model, files, isValid } = compilation;
  if (!isValid) return [];
  const isOwn = (name: string): boolean => model.origins.get(name)!.file === model.entry;
  const components = componentsUnder(model, roots ?? [...model.components.keys()].filter(isOwn));
  const fileOrder = [...files.keys()];
  return RULES.flatMap((rule) => firstWarnings(rule(compilation, components))).sort(
    (a, b) => fileOrder.indexOf(a.file) - fileOrder.indexOf(b.file) || a.from - b.from,
  );
}
