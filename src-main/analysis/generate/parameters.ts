/** The nine parameters of the benchmark generator of Pandolfo, Pulina and Vuotto, and a seed. */
export interface Parameters {
  readonly components: number;
  readonly configs: number;
  readonly depth: number;
  readonly properties: number;
  readonly interfaceElements: number;
  readonly subcomps: number;
  readonly expressions: number;
  readonly interfaceElementsPerComponent: number;
  readonly connectionRate: number;
  readonly seed: number;
}

export class InvalidParameters extends Error {}

/** The values that the paper keeps fixed, and small ones from its grid for the rest. */
export const DEFAULTS = {
  components: 8,
  configs: 2,
  depth: 2,
  properties: 2,
  subcomps: 5,
  expressions: 2,
  interfaceElementsPerComponent: 3,
  connectionRate: 0.5,
  seed: 1,
};

const MAX_STATEMENTS = 5_000_000;
const MAX_SEED = 2 ** 32 - 1;

/** Fills in the defaults. Throws `InvalidParameters` where no model would fit. */
export function completeParameters(given: Partial<Parameters>): Parameters {
  const interfaceElements = given.components ?? DEFAULTS.components;
  const parameters = { ...DEFAULTS, interfaceElements, ...given };
  const problem = problemWith(parameters);
  if (problem) throw new InvalidParameters(problem);
  return parameters;
}

/** A parameter as the command line spells it. */
export function optionName(parameter: string): string {
  return `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function problemWith(parameters: Parameters): string | undefined {
  const { connectionRate, ...counts } = parameters;
  for (const [name, count] of Object.entries(counts)) {
    const least = ['components', 'configs', 'depth'].includes(name) ? 1 : 0;
    if (!Number.isInteger(count) || count < least) {
      return `${optionName(name)} must be a whole number, ${least} or more`;
    }
  }
  if (!(connectionRate >= 0 && connectionRate <= 1)) return '--connection-rate must be from 0 to 1';
  if (counts.seed > MAX_SEED) return `--seed must be at most ${MAX_SEED}`;
  if (counts.depth > counts.components) {
    return `a depth of ${counts.depth} needs at least ${counts.depth} components`;
  }
  if (counts.depth > 1 && counts.subcomps === 0) return 'a depth above 1 needs subcomponents';
  if (counts.interfaceElements === 0 && counts.interfaceElementsPerComponent > 0) {
    return 'components cannot have interface elements when --interface-elements is 0';
  }
  if (estimatedStatements(parameters) > MAX_STATEMENTS) {
    return `the model would pass the limit of ${MAX_STATEMENTS.toLocaleString('en')} statements`;
  }
  return undefined;
}

function estimatedStatements(parameters: Parameters): number {
  const { components, configs, properties, subcomps, expressions, interfaceElements } = parameters;
  const ports = parameters.interfaceElementsPerComponent;
  const links = (subcomps * ports) ** 2 / (4 * Math.max(1, interfaceElements));
  const perConfiguration = 1 + subcomps + properties + expressions + links;
  return interfaceElements * (1 + properties) + components * (ports + configs * perConfiguration);
}
