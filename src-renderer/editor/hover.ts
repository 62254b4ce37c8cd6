import { hoverTooltip, type Tooltip } from '@codemirror/view';
import { type Hover, hoverOf } from '@core/service/hover';
import { occurrenceAt } from '@core/service/references';
import { useModel } from '../stores/model';
import { highlightSnippet } from './highlight-snippet';
import type { TextEditor } from './text-editor';

/** Explains the name under the pointer. */
export function showHovers({ file, extend }: TextEditor): void {
  const compiled = useModel();

  function tooltipAt(_: unknown, position: number, side: number): Tooltip | null {
    const { compilation, isCurrent } = compiled;
    const name = compilation && isCurrent && occurrenceAt(compilation, file.value, position);
    if (!name || position === (side < 0 ? name.from : name.to)) return null;
    const dom = render(hoverOf(compilation, name.symbol));
    return { pos: name.from, end: name.to, above: true, create: () => ({ dom }) };
  }

  extend(
    hoverTooltip(tooltipAt, { hideOn: ({ docChanged, selection }) => docChanged || !!selection }),
  );
}

function render({ code, notes }: Hover): HTMLElement {
  const listing = element('pre', '');
  let end = 0;
  for (const { from, to, className } of highlightSnippet(code, 'system _ {\n', '\n}')) {
    listing.append(code.slice(end, from), element('span', className, code.slice(from, to)));
    end = to;
  }
  listing.append(code.slice(end));
  return element('div', 'code-hover', listing, ...notes.map((note) => element('p', '', note)));
}

function element(tag: string, className: string, ...content: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}
