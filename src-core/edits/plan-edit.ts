import type { Compilation } from '../model/compile';
import type { Diagnostic, TextEdit } from '../model/diagnostic';
import { planRename } from '../service/rename';
import { addConstraint, addInstance, addPort, addProperty } from './add-member';
import { addRequirement } from './add-requirement';
import { connect } from './connect';
import { paste } from './copy-paste';
import { addConfiguration, declare, duplicate, setClosed } from './declare';
import { deleteItems } from './delete';
import { Draft } from './draft';
import type { Gesture } from './gesture';
import { group } from './group';
import { symbolOf } from './item-symbol';
import type { Outcome } from './outcome';
import { reconnect } from './reconnect';
import { orRefusal, refuse } from './refusal';
import { rewrite, setPart } from './set-part';

export interface Plan {
  /** They count in the text before the gesture. */
  readonly edits: readonly TextEdit[];
  /** One for each gesture. */
  readonly outcomes: readonly Outcome[];
  /** Errors that the edit causes in text that it leaves alone, placed in the text after it. */
  readonly newErrors: readonly Diagnostic[];
  /** Of the text after the gesture. */
  readonly compilation: Compilation;
}

/** A gesture that needs a name made up by an earlier one is given as a function of its outcome. */
export type Steps = Gesture | readonly (Gesture | ((earlier: readonly Outcome[]) => Gesture))[];

/** Errors that are the gesture's fault wherever they are reported. */
const NEVER_CAUSED = ['syntax', 'limit', 'containment-cycle', 'duplicate-name', 'member-mismatch'];

/** Plans one gesture, or several as one. What it writes compiles; otherwise it refuses. */
export function planEdit(
  compilation: Compilation,
  steps: Steps,
): Plan | { readonly refusal: string } {
  return orRefusal(() => {
    if (compilation.diagnostics.some(({ code }) => code === 'syntax')) {
      refuse('The text has a syntax error. Fix that first.');
    }
    const draft = new Draft(compilation);
    const outcomes: Outcome[] = [];
    for (const step of [steps].flat()) {
      outcomes.push(perform(draft, typeof step === 'function' ? step(outcomes) : step));
    }
    const newErrors = draft.newErrors();
    const own = newErrors.find(
      (error) => NEVER_CAUSED.includes(error.code) || draft.isInNewText(error),
    );
    if (own) refuse(own.message);
    return { edits: draft.edits, outcomes, newErrors, compilation: draft.compilation };
  });
}

function perform(draft: Draft, gesture: Gesture): Outcome {
  switch (gesture.kind) {
    case 'declare':
      return declare(draft, gesture);
    case 'duplicate':
      return duplicate(draft, gesture);
    case 'add-configuration':
      return addConfiguration(draft, gesture);
    case 'add-instance':
      return addInstance(draft, gesture);
    case 'add-port':
      return addPort(draft, gesture);
    case 'add-property':
      return addProperty(draft, gesture);
    case 'add-constraint':
      return addConstraint(draft, gesture);
    case 'add-requirement':
      return addRequirement(draft, gesture);
    case 'connect':
      return connect(draft, gesture);
    case 'reconnect':
      return reconnect(draft, gesture);
    case 'delete':
      return deleteItems(draft, gesture.items);
    case 'paste':
      return paste(draft, gesture);
    case 'group':
      return group(draft, gesture);
    case 'set':
      return setPart(draft, gesture);
    case 'set-closed':
      return setClosed(draft, gesture);
    case 'rewrite':
      return rewrite(draft, gesture);
    case 'rename': {
      const { compilation } = draft;
      const symbol = symbolOf(compilation, gesture.item) ?? refuse('That has no name to change.');
      const plan = planRename(compilation, symbol, gesture.name);
      draft.apply('refusal' in plan ? refuse(plan.refusal) : plan.edits);
      return { label: `Rename to ${gesture.name}` };
    }
  }
}
