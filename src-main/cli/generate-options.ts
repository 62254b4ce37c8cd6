import type { Command } from 'commander';
import { DEFAULTS, optionName, type Parameters } from '../analysis/generate/parameters';

const HELP: Record<keyof Parameters, string> = {
  components: 'components to define',
  configs: 'configurations of each component',
  depth: 'levels of components',
  properties: 'properties of each component, channel and budget',
  interfaceElements: 'channels and budgets to define (default: as many as components)',
  subcomps: 'subcomponents of each component above the lowest level',
  expressions: 'constraints in each configuration',
  interfaceElementsPerComponent: 'ports of each component',
  connectionRate: 'chance that a configuration makes each possible link',
  seed: 'the same seed gives the same model',
};

export function withGenerateOptions(command: Command): Command {
  const defaults: Partial<Record<string, number>> = DEFAULTS;
  for (const [name, help] of Object.entries(HELP)) {
    command.option(`${optionName(name)} <n>`, help, readNumber, defaults[name]);
  }
  return command;
}

function readNumber(text: string): number {
  return text.trim() === '' ? NaN : Number(text);
}
