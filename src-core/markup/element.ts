export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A piece of SVG or HTML. Strings in it are always text, never markup. */
export interface Element {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (Element | string)[];
}

export type Content = Element | string | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};
/** XML cannot hold these, even as entities. */
const UNWRITABLE = /[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const VOID_TAGS = ['meta', 'rect', 'path', 'circle'];
/** A line break between the children of these changes nothing. */
const CONTAINERS = ['html', 'head', 'body', 'section', 'tbody', 'ul', 'svg', 'g'];

export function element(tag: string, attributes: Attributes = {}, ...content: Content[]): Element {
  return { tag, attributes, children: flattened(content) };
}

/** Reads the same as XML and as HTML. */
export function printElement({ tag, attributes, children }: Element): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${attributeText(value!)}"`);
  const start = `<${tag}${written.join('')}`;
  if (VOID_TAGS.includes(tag)) return `${start}/>`;
  const inner = children.map((one) => (typeof one === 'string' ? escape(one) : printElement(one)));
  return [`${start}>`, ...inner, `</${tag}>`].join(CONTAINERS.includes(tag) ? '\n' : '');
}

function flattened(content: Content): (Element | string)[] {
  if (!content) return [];
  return typeof content === 'string' || 'tag' in content ? [content] : content.flatMap(flattened);
}

function attributeText(value: string | number): string {
  return typeof value === 'number' ? String(Math.round(value * 100) / 100) : escape(value);
}

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]!).replace(UNWRITABLE, '\ufffd');
}
