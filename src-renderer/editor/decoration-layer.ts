import { type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { TextEditor } from './text-editor';

/** Gives the function that replaces a layer's decorations. An edit removes those it touches. */
export function decorationLayer({
  view,
  extend,
}: TextEditor): (decorations: readonly Range<Decoration>[]) => void {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, { changes, effects }) {
      const fresh = effects.findLast((effect) => effect.is(replace));
      if (fresh || changes.empty) return fresh?.value ?? decorations;
      const filter = (from: number, to: number): boolean => !changes.touchesRange(from, to);
      return decorations.update({ filter }).map(changes);
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  extend(field);

  return (decorations) => {
    if (decorations.length + view.state.field(field).size === 0) return;
    view.dispatch({ effects: replace.of(Decoration.set(decorations, true)) });
  };
}
