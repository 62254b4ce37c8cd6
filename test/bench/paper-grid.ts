/** The 420 settings on which Pandolfo, Pulina and Vuotto compare solvers. */
export const SETTINGS = [8, 16, 32, 64, 128].flatMap((components) =>
  [2, 4, 8, 16, 32, 64, 128].flatMap((configs) =>
    [2, 4, 8].flatMap((depth) =>
      [0, 2, 4, 8].map((properties) => ({ components, configs, depth, properties })),
    ),
  ),
);

export const PARAMETER_NAMES = ['components', 'configs', 'depth', 'properties', 'seed'];

export const cellsOf = (parameters) => PARAMETER_NAMES.map((name) => parameters[name]);
