import type { Gesture } from '@core/edits/gesture';
import { symbolOf } from '@core/edits/item-symbol';
import type { Outcome } from '@core/edits/outcome';
import { planEdit, type Plan, type Steps } from '@core/edits/plan-edit';
import type { Compilation } from '@core/model/compile';
import { renameSymbol } from '../editor/rename-symbol';
import { useModel } from '../stores/model';
import { useNotices } from '../stores/notices';
import { useSelection } from '../stores/selection';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import { positionsAfter, type Placing } from './positions';

export interface GestureOptions extends Placing {
  /** Otherwise what the gesture made becomes the selection. */
  readonly keepsSelection?: boolean;
}

/** Makes one undo step of a gesture, or of several. A refusal becomes a notice. */
export function applyGesture(steps: Steps, options?: GestureOptions): boolean {
  const refusal = tryGesture(steps, options);
  if (refusal) useNotices().show(refusal);
  return refusal === undefined;
}

/** As `applyGesture`, for a caller that shows the refusal itself. */
export function tryGesture(steps: Steps, options: GestureOptions = {}): string | undefined {
  const workspace = useWorkspace();
  const compilation = currentCompilation();
  if (isRename(steps)) {
    const symbol = symbolOf(compilation, steps.item);
    if (symbol) return renameSymbol(symbol, steps.name);
  }
  const plan = planEdit(compilation, steps);
  if ('refusal' in plan) return plan.refusal;

  const { edits, outcomes } = plan;
  const layout = positionsAfter(outcomes, workspace.layout, options);
  const main = outcomes.findLast(({ instance }) => instance) ?? outcomes.at(-1)!;
  useModel().foresee(plan.compilation);
  workspace.apply({ label: main.label, edits, layout });
  useModel().refresh();
  followWithSelection(main, options);
  tellConsequences(plan);
  return undefined;
}

/** Why the gesture would be refused, if it would. */
export function refusalOf(steps: Steps): string | undefined {
  const plan = planEdit(currentCompilation(), steps);
  return 'refusal' in plan ? plan.refusal : undefined;
}

/** Of the text as it is now, which the store may not have caught up with. */
export function currentCompilation(): Compilation {
  const compiled = useModel();
  compiled.refresh();
  if (!compiled.isCurrent) throw new Error('An import is still loading. Try again in a moment.');
  return compiled.compilation!;
}

function isRename(steps: Steps): steps is Extract<Gesture, { kind: 'rename' }> {
  return 'kind' in steps && steps.kind === 'rename';
}

function followWithSelection({ made }: Outcome, { keepsSelection }: GestureOptions): void {
  const selection = useSelection();
  if (made && !keepsSelection) selection.select(made);
  // Statements go by number, so after a deletion the number may be another's.
  else if (made?.length === 0)
    selection.select(
      selection.items.filter(({ kind }) => kind !== 'statement'),
      selection.source,
    );
}

function tellConsequences({ outcomes, newErrors }: Plan): void {
  const notices = useNotices();
  for (const { note } of outcomes) if (note) notices.show(note);
  const [first] = newErrors;
  if (!first) return;
  const count = newErrors.length === 1 ? 'an error' : `${newErrors.length} errors`;
  const run = (): void => useView().showPanel('problems');
  notices.show(`This leaves ${count} to mend. ${first.message}`, {
    action: { title: 'Show', run },
  });
}
