import type { Compilation } from '../model/compile';
import type { ModelSymbol } from '../service/symbol';
import type { Item } from './item';

export function symbolOf({ model }: Compilation, item: Item): ModelSymbol | undefined {
  if (item.kind === 'statement') return undefined;
  if (item.kind === 'declaration') return item;
  const { component: owner, name } = item;
  return { kind: model.portTypes.has(owner) ? 'field' : item.kind, owner, name };
}
