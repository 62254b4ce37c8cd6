import { drawLinks, possibleLinks } from './links';
import { completeParameters, optionName, type Parameters } from './parameters';
import { Random } from './random';
import type { Component, Port, PortType } from './structure';

const DIRECTIONS = {
  channel: { need: 'inputs', offer: 'outputs' },
  budget: { need: 'requires', offer: 'supports' },
};

const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='];
const MAX_TERMS = 3;
const MAX_COEFFICIENT = 5;
const MAX_CONSTANT = 100;

/** A random benchmark model as QRML text. The same parameters always give the same text. */
export function generateModel(given: Partial<Parameters>): string {
  const parameters = completeParameters(given);
  const random = new Random(parameters.seed);
  const properties = times(parameters.properties, (index) => `p${index}`);

  const portTypes = times(parameters.interfaceElements, (index): PortType =>
    random.chance(0.5)
      ? { kind: 'channel', name: `Channel${index}` }
      : { kind: 'budget', name: `Budget${index}` },
  );
  const levels = drawLevels(parameters, portTypes, random);
  const top = random.pick(levels.at(-1)!);

  const options = Object.entries(parameters).map(([name, value]) => `${optionName(name)} ${value}`);
  const declarations = [
    `// qrml generate ${options.join(' ')}`,
    block('system S', [`component ${top.name} top;`]),
    ...portTypes.map(({ kind, name }) => block(`${kind} ${name}`, properties.map(declareProperty))),
    ...levels.flat().map((component) => writeComponent(component, properties, parameters, random)),
  ];
  return `${declarations.join('\n\n')}\n`;
}

/** The components by depth, leaves first, spread evenly with any remainder at the bottom. */
function drawLevels(
  parameters: Parameters,
  portTypes: readonly PortType[],
  random: Random,
): Component[][] {
  const { components, configs, depth, subcomps, interfaceElementsPerComponent } = parameters;
  const levels: Component[][] = [];
  const lower: Component[] = [];

  for (let level = 0; level < depth; level++) {
    const below = levels.at(-1);
    const drawn = times(Math.ceil((components - level) / depth), (index) => ({
      name: `C${lower.length + index}`,
      subcomponents: below ? times(subcomps, (at) => random.pick(at === 0 ? below : lower)) : [],
      ports: times(interfaceElementsPerComponent, (at) => ({
        name: `e${at}`,
        type: random.pick(portTypes),
        isNeed: random.chance(0.5),
        configuration: at % configs,
      })),
    }));
    levels.push(drawn);
    for (const component of drawn) lower.push(component);
  }
  return levels;
}

function writeComponent(
  component: Component,
  properties: readonly string[],
  { configs, expressions, connectionRate }: Parameters,
  random: Random,
): string {
  const propertiesOf = (owner: string): string[] => properties.map((name) => `${owner}.${name}`);
  const everywhere = [
    ...component.subcomponents.map(({ name }, index) => `component ${name} s${index};`),
    ...properties.map(declareProperty),
  ];
  const alwaysInReach = [
    ...properties,
    ...component.subcomponents.flatMap((_, index) => propertiesOf(`s${index}`)),
  ];
  const links = possibleLinks(component);

  const configurations = times(configs, (index) => {
    const ports = component.ports.filter((port) => port.configuration === index);
    const inReach = [...alwaysInReach, ...ports.flatMap(({ name }) => propertiesOf(name))];
    return block(`configuration k${index}`, [
      ...everywhere,
      ...ports.map(declarePort),
      ...times(inReach.length > 0 ? expressions : 0, () => drawExpression(inReach, random)),
      ...drawLinks(links, connectionRate, random),
    ]);
  });
  return block(`component ${component.name}`, configurations);
}

/** Compares a sum of different properties, each with a small factor, with a constant. */
function drawExpression(inReach: readonly string[], random: Random): string {
  const terms = random.sample(inReach, random.between(1, MAX_TERMS)).map((property, index) => {
    const sign = index === 0 ? '' : `${random.pick(['+', '-'])} `;
    const coefficient = random.between(1, MAX_COEFFICIENT);
    return coefficient === 1 ? sign + property : `${sign}${coefficient} * ${property}`;
  });
  return `${terms.join(' ')} ${random.pick(COMPARISONS)} ${random.between(0, MAX_CONSTANT)};`;
}

function declareProperty(name: string): string {
  return `property ${name};`;
}

function declarePort({ name, type, isNeed }: Port): string {
  return `${DIRECTIONS[type.kind][isNeed ? 'need' : 'offer']} ${type.name} ${name};`;
}

function block(heading: string, members: readonly string[]): string {
  if (members.length === 0) return `${heading} { }`;
  return `${heading} {\n${members.join('\n').replace(/^/gm, '  ')}\n}`;
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
