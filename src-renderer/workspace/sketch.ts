import { compile, type Compilation, type Sources } from '@core/model/compile';

/** Of all the text. A larger sketch would only delay the real thing. */
const LARGEST_SHARE = 0.25;
const MARKS = /[{}]|\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"/g;
const WORDS = /[\p{L}_][\p{L}\p{M}\p{N}_]*/gu;
const HEADING = /\b(component|system)\s+([^\s;]+)\s*$/;

/** Some text at the top level, and then what is between the next pair of braces. */
interface Piece {
  readonly lead: string;
  readonly body: string;
  /** Set if the braces are those of a component or system. */
  readonly name?: string;
  readonly isSystem?: boolean;
}

/**
 * Enough of a large model to draw its systems, long before the whole is compiled: the components
 * that they do not look into are left empty. Its diagnostics and spans mean nothing.
 */
export function sketchOf(
  sources: Sources,
  texts: ReadonlyMap<string, string>,
): Compilation | undefined {
  const files = new Map([...texts].map(([file, text]) => [file, piecesOf(text)]));
  const pieces = [...files.values()].flat();
  const systems = files.get(sources.entry)!.filter(({ isSystem }) => isSystem);
  const most = LARGEST_SHARE * lengthOf([...texts.values()]);
  let kept = systems;
  let sketch: Compilation | undefined;

  // A path that reaches below the systems' parts is an error until that level is kept too.
  do {
    const words = new Set(kept.flatMap(({ body }) => body.match(WORDS) ?? []));
    const wider = pieces.filter(({ name, isSystem }) => name && (isSystem || words.has(name)));
    const isUseless = systems.length === 0 || (sketch && wider.length === kept.length);
    if (isUseless || lengthOf(wider.map(({ body }) => body)) > most) return undefined;
    kept = wider;

    const whole = new Set(kept);
    const textOf = (piece: Piece): string =>
      piece.name && !whole.has(piece) ? piece.lead : piece.lead + piece.body;
    const read: Sources['read'] = (file) =>
      files.get(file)?.map(textOf).join('') ?? sources.read(file);
    sketch = compile({ ...sources, read }, sketch);
    if (sketch.unreadable.length > 0 || sketch.diagnostics.some(({ code }) => code === 'syntax'))
      return undefined;
  } while (systems.some(({ name }) => sketch!.definitions.problems.get(name!)?.length));
  return sketch;
}

function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let [depth, leadStart, bodyStart, headingStart] = [0, 0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === '{' && depth++ === 0) bodyStart = index + 1;
    else if (mark === '}' && --depth === 0) {
      const [, keyword, name] = HEADING.exec(text.slice(headingStart, bodyStart - 1)) ?? [];
      const [lead, body] = [text.slice(leadStart, bodyStart), text.slice(bodyStart, index)];
      pieces.push({ lead, body, name, isSystem: keyword === 'system' });
      leadStart = headingStart = index;
    } else if (depth === 0) headingStart = index + mark.length;
  }
  return [...pieces, { lead: text.slice(leadStart), body: '' }];
}

function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, { length }) => sum + length, 0);
}
