import { Decoration, WidgetType } from '@codemirror/view';
import { computed, type Ref, shallowRef, watch } from 'vue';
import { type Hint, hintsIn } from '@core/service/hints';
import type { Span } from '@core/syntax/span';
import { useCheck } from '../stores/check';
import { useModel } from '../stores/model';
import { decorationLayer } from './decoration-layer';
import { solvedInstances } from './solved-instances';
import type { TextEditor } from './text-editor';

/** Shows the solution's values in the text. The pane dims them while the answer is stale. */
export function showHints(editor: TextEditor, isOn: Ref<boolean>): void {
  const compiled = useModel();
  const check = useCheck();
  const show = decorationLayer(editor);
  const viewport = shallowRef<Span>(editor.view.viewport);
  editor.onUpdate(
    ({ viewportChanged, view }) => viewportChanged && (viewport.value = view.viewport),
  );
  watch(editor.file, () => (viewport.value = editor.view.viewport), { flush: 'sync' });

  /** Absent while there is nothing newer to show. */
  const hints = computed(() => {
    if (!isOn.value) return [];
    if (check.isStale || !compiled.isCurrent) return undefined;
    const parsed = compiled.compilation?.files.get(editor.file.value);
    if (!parsed || check.result?.verdict.kind !== 'consistent') return [];
    const hasConfigurations = (name: string): boolean =>
      compiled.model?.components.get(name)?.configurations[0]?.span !== undefined;
    return hintsIn(parsed, viewport.value, solvedInstances, hasConfigurations);
  });
  watch(hints, (fresh) => {
    const widget = (hint: Hint): Decoration =>
      Decoration.widget({ widget: new HintWidget(hint), side: 1 });
    if (fresh) show(fresh.map((hint) => widget(hint).range(hint.position)));
  });
}

class HintWidget extends WidgetType {
  constructor(private readonly hint: Hint) {
    super();
  }

  override eq({ hint }: HintWidget): boolean {
    return hint.text === this.hint.text && hint.title === this.hint.title;
  }

  override toDOM(): HTMLElement {
    const { text: textContent, title } = this.hint;
    const properties = { className: 'code-hint', textContent, title };
    return Object.assign(document.createElement('span'), properties);
  }

  override ignoreEvent(): boolean {
    return false;
  }
}
