import { instantiate } from '@core/behavior/instantiate';
import { elementKeys } from '@core/model/model';
import { Instance } from '@core/solution/instance';
import { validModel } from '../compile-text';

/** The system `S` of a text that reads no property, each instance in its first configuration. */
export function systemOf(text, size = 1) {
  return instantiate(rootOf(text), () => size);
}

export function rootOf(text) {
  const model = validModel(text);
  const witnessOf = (component) => {
    const { shared, configurations } = model.components.get(component);
    const children = [...shared.declarations, ...configurations[0].declarations]
      .filter(({ member }) => member.kind === 'subcomponent')
      .flatMap(({ member, component }) => {
        const witness = witnessOf(component);
        return elementKeys(member).map((key) => [key, witness]);
      });
    return {
      component,
      configuration: 0,
      values: new Map(),
      children: new Map(children),
      links: [],
    };
  };
  return new Instance(model, witnessOf('S'));
}
