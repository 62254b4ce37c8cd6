import type { Layout, LayoutChange } from '@core/layout/layout';
import { planRename } from '@core/service/rename';
import type { ModelSymbol } from '@core/service/symbol';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useWorkspace } from '../stores/workspace';
import type { Selected } from '../workspace/selected';

/**
 * Renames in all files as one step, which the layout, the open level and the selection follow.
 * Gives the reason if it cannot be done.
 */
export function renameSymbol(symbol: ModelSymbol, typedName: string): string | undefined {
  const workspace = useWorkspace();
  const compiled = useModel();
  const selection = useSelection();
  compiled.refresh();
  if (!compiled.compilation || !compiled.isCurrent) return 'An imported file is still loading.';
  const name = typedName.normalize();
  const plan = planRename(compiled.compilation, symbol, name);
  if ('refusal' in plan) return plan.refusal;
  if (plan.edits.length === 0) return undefined;

  if (symbol.kind === 'declaration') useLevel().followRename(symbol.name, name);
  else if (symbol.kind === 'member' || symbol.kind === 'configuration') {
    useLevel().followRename(symbol.name, name, symbol.owner);
  }
  const layout = renamedPlaces(workspace.layout, symbol, name);
  workspace.apply({ label: `Rename ${symbol.name}`, edits: plan.edits, layout });
  compiled.refresh();
  const items = selection.items.map((item) => renamedItem(item, symbol, name));
  selection.select(items, selection.source);
  return undefined;
}

function renamedPlaces(layout: Layout, symbol: ModelSymbol, name: string): LayoutChange {
  const { kind } = symbol;
  if (kind === 'declaration') return layout.rename({ component: symbol.name }, { component: name });
  if (kind !== 'member' && kind !== 'configuration') return [];
  return layout.rename({ component: symbol.owner, [kind]: symbol.name }, { [kind]: name });
}

function renamedItem(item: Selected, symbol: ModelSymbol, name: string): Selected {
  const isOwned = 'owner' in symbol && 'component' in item && item.component === symbol.owner;
  const isInPlace = isOwned || symbol.kind === 'declaration';
  if (isInPlace && item.kind === symbol.kind && item.name === symbol.name) return { ...item, name };
  if (symbol.kind === 'declaration' && 'component' in item && item.component === symbol.name) {
    return { ...item, component: name };
  }
  const isInside = 'configuration' in item && item.configuration === symbol.name;
  return isOwned && isInside && symbol.kind === 'configuration'
    ? { ...item, configuration: name }
    : item;
}
