import { count } from '../../../oracle/description';
import { Dice } from '../../../oracle/dice';

const PORT_TYPES = `
  budget Power { property w : integer additive; }
  channel Flow { property rate : integer ordered by <=; property lag : real ordered by >=; }
  component Supply { supports Power out; configuration small { out.w = 9; } configuration large { out.w = 25; } }`;

/**
 * A model whose configurations mostly fix or bound its numbers, in all the ways that the tables
 * must tell apart. `text(demand)` adds a statement to the root `S`, which has qualities `x` and `y`.
 */
export function randomDesign(seed) {
  const dice = new Dice(seed);
  const names = [];
  const components = count(dice.between(2, 4)).map((index) => {
    const body = randomBody(dice, index < 2 && dice.chance(0.8) ? [] : names, false);
    names.push(`C${index}`);
    return `component C${index} {\n${body}\n}`;
  });
  const root = randomBody(dice, names, true);
  return {
    text: (demand) => `${PORT_TYPES}\n${components.join('\n')}\nsystem S {\n${root}\n${demand};\n}`,
  };
}

function randomBody(dice, below, isRoot) {
  const children = count(below.length > 0 ? dice.between(isRoot ? 2 : 1, 3) : 0).map((at) => ({
    name: `c${at}`,
    type: dice.pick(below),
    isOptional: at > 0 && dice.chance(0.2),
  }));
  const declare = ({ name, type }) =>
    `component ${type} ${name}; ${name}.pw runs on ${isRoot ? 'supply.out' : 'pw'};`;
  const type = () => dice.pick(['integer', 'integer', 'real', 'real', '-4..12', '0..30']);
  const isShared = children.length > 0 && dice.chance(0.6);
  const read = (quality) => (isShared ? children : sure).map(({ name }) => `${name}.${quality}`);
  const number = () => dice.pick([`${dice.between(-3, 9)}`, `${dice.between(0, 6)}`]);
  const slack = dice.pick([0, 0, 0.5]);
  const sure = children.filter(({ isOptional }) => !isOptional);

  const value = (quality, depth = 1) => {
    if (children.length === 0)
      return quality === 'y' && dice.chance(0.2) ? `x + ${number()}` : number();
    const part = () =>
      depth > 0 && dice.chance(0.4)
        ? `(${value(quality, 0)})`
        : `${dice.pick(sure).name}.${dice.pick([quality, quality, 'x', 'y'])}`;
    const all = read(quality);
    return dice.pick([
      () => `sum(${all}) + ${number()}`,
      () => `sum(${all}, ${read('extra')})`,
      () => `${dice.pick(['min', 'max'])}(${all}, ${number()})`,
      () => `${number()} * ${part()} - ${part()}`,
      () => `${part()} ${dice.pick(['+', '+', '-'])} ${part()}`,
      () =>
        dice.pick([
          `abs(${part()})`,
          `${part()} / 2`,
          `${dice.pick(sure).name}.pw.w ${dice.pick(['div', '%'])} 3`,
        ]),
      () => `${dice.pick(sure).name}.out.${dice.pick(['rate', 'lag'])}`,
    ])();
  };
  const relation = (loose) => (dice.chance(0.02) ? loose[0] : dice.chance(slack) ? loose : '=');
  const settings = () => [
    `x ${relation('>=')} ${value('x')};`,
    `y ${relation('<=')} ${value('y')};`,
  ];

  const configurations = count(dice.between(isShared ? 1 : 2, 3)).map((index) => {
    const statements = [
      ...children
        .filter(({ isOptional }) => isOptional && (index === 0 || dice.chance(0.4)))
        .map(declare),
      ...(isShared ? [] : settings()),
      `out.rate ${relation('<=')} ${number()}; out.lag ${dice.pick(['=', '=', '>='])} ${number()} / 2;`,
      isRoot || children.length > 0 ? '' : `pw.w ${relation('>=')} ${dice.between(-1, 5)};`,
      index === 0 || dice.chance(0.3) ? `quality extra = ${number()};` : '',
      dice.chance(0.1)
        ? `${dice.pick(['x', 'y'])} ${dice.pick(['<', '>', '!=', '<=', '>='])} ${number()};`
        : '',
      dice.chance(0.1)
        ? `property on : boolean; on => x >= ${number()}; !on => y <= ${number()};`
        : '',
      sure.length > 0 && dice.chance(0.1) ? `${dice.pick(['', '!'])}(c0 configured as k0);` : '',
    ];
    return `configuration k${index} { ${statements.join(' ')} }`;
  });
  return [
    isRoot ? 'component Supply supply;' : 'requires Power pw;',
    `quality x : ${type()}; quality y : ${type()}; outputs Flow out;`,
    `inputs Flow in { rate ${relation('>=')} ${dice.between(-3, 2)}; lag ${dice.pick(['=', '<='])} ${dice.between(2, 5)}; }`,
    ...sure.map(declare),
    sure.length > 1 && dice.chance(0.5) ? `c0.out outputs to ${sure[1].name}.in;` : '',
    ...(isShared ? settings() : []),
    ...configurations,
  ].join('\n');
}
