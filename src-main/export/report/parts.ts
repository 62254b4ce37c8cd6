import type { ShownValue } from '@core/contract/solution';
import { type Content, element, type Element } from '@core/markup/element';

/** The heading of a column; one of numbers is set to the right. */
export type Heading = string | { readonly numbers: string };

export function table(
  headings: readonly Heading[],
  rows: readonly (readonly Content[])[],
): Element {
  const classes = headings.map((heading) => (typeof heading === 'string' ? undefined : 'number'));
  const titles = headings.map((heading) =>
    typeof heading === 'string' ? heading : heading.numbers,
  );
  const row = (tag: string, cells: readonly Content[]): Element =>
    element(
      'tr',
      {},
      cells.map((cell, at) => element(tag, { class: classes[at] }, cell)),
    );
  const head = element('thead', {}, row('th', titles));
  const body = element(
    'tbody',
    {},
    rows.map((cells) => row('td', cells)),
  );
  return element('div', { class: 'scroll' }, element('table', {}, head, body));
}

export function paragraph(...content: Content[]): Element {
  return element('p', {}, content);
}

export function note(text: string): Element {
  return element('p', { class: 'muted' }, text);
}

export function list(items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    element(
      'ul',
      {},
      items.map((item) => element('li', {}, item)),
    )
  );
}

export function code(text: string): Element {
  return element('code', {}, text);
}

export function muted(text: string): Element {
  return element('span', { class: 'muted' }, text);
}

/** Rounded, with the exact value as its tooltip. */
export function value({ text, exact }: ShownValue): Content {
  return text === exact ? text : element('abbr', { title: exact }, text);
}

export function separated(items: readonly Content[], separator: string): Content {
  return items.map((item, at) => [at > 0 && separator, item]);
}
