import { componentsUnder, partsOf } from '@core/model/containment';
import { defaultRoots } from '@core/model/model';
import { generateModel } from '../../../../src-main/analysis/generate/generate-model';
import { validModel } from '../../../core/compile-text';

/** Parts whose modes trade power for score, on a supply that half of them would use up. */
export function tightBudget({ parts, modes, demand }) {
  const names = [...Array(parts).keys()].map((part) => `p${part}`);
  const components = names.map((name, part) => {
    const configurations = [...Array(modes).keys()].map((mode) => {
      const watts = 1 + ((part * 37 + mode * mode * 53 + part * mode * 11) % 97);
      const score = watts + ((part * 29 + mode * 17) % 41);
      return `configuration m${mode} { power.watts = ${watts}; score = ${score}; }`;
    });
    return `component P${name} { requires Power power; quality score;\n${configurations.join('\n')} }`;
  });
  return `budget Power { property watts : integer additive; }
    component Supply { supports Power out { watts = ${parts * 50} }; }
    ${components.join('\n')}
    system S {
      component Supply supply;
      ${names.map((name) => `component P${name} ${name}; ${name}.power runs on supply.out;`).join('\n')}
      sum(${names.map((name) => `${name}.score`).join(', ')}) >= ${demand};
    }`;
}

/** A generated model with a contradiction in a `leaf`, in the `middle`, or `between` leaves. */
export function plantedFault(where, shape) {
  let text = generateModel({ properties: 4, seed: 1, ...shape });
  const model = validModel(text);
  const root = defaultRoots(model)[0].name;
  const depths = new Map([[root, 0]]);
  for (const component of componentsUnder(model, [root])) {
    for (const part of partsOf(component).keys()) depths.set(part, depths.get(component.name) + 1);
  }
  const deepest = Math.max(...depths.values());
  const plant = (name, members) => {
    text = text.replace(new RegExp(`(component|system) ${name} \\{`), `$& ${members}`);
  };
  if (where === 'between') {
    const chain = [...Array(deepest).keys()].map(
      (at) => `component Link${at} { component ${at ? `Link${at - 1}` : 'End'} part; }`,
    );
    const path = `${'part.'.repeat(deepest)}planted`;
    text += `component End { parameter planted : 0..5; }\n${chain.join('\n')}`;
    const top = `Link${deepest - 1}`;
    plant(root, `component ${top} left; component ${top} right; left.${path} > right.${path} + 7;`);
    return { text, root };
  }
  const [name] = [...depths].find(
    ([, depth]) => depth === (where === 'leaf' ? deepest : deepest >> 1),
  );
  plant(name, 'quality planted = 10; planted <= 7;');
  return { text, root };
}
