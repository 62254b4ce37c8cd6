const GAP = /(?:[\s\u0085\u200b]+|\/\/[^\n]*|\/\*[^]*?\*\/)*/y;
const REST_OF_LINE = /(?:[^\S\n]+|[\u0085\u200b;]|\/\/[^\n]*|\/\*[^]*?\*\/)*/y;
const SPACES = /[ \t]*/y;

/** Where the next token starts, past spaces and comments. */
export function nextToken(text: string, from: number): number {
  return skip(GAP, text, from);
}

/** The end of this line, past its comments; nothing if more code comes first. */
export function endOfLine(text: string, from: number): number | undefined {
  const end = skip(REST_OF_LINE, text, from);
  return end === text.length || text[end] === '\n' ? end : undefined;
}

export function startOfLine(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

export function indentAt(text: string, at: number): string {
  const start = startOfLine(text, at);
  return text.slice(start, skip(SPACES, text, start));
}

export function startsLine(text: string, at: number): boolean {
  return spacesBefore(text, at) === startOfLine(text, at);
}

export function spacesAfter(text: string, at: number): number {
  return skip(SPACES, text, at);
}

export function spacesBefore(text: string, at: number): number {
  while (text[at - 1] === ' ' || text[at - 1] === '\t') at--;
  return at;
}

/** Moves the lines after the first from one indentation to another. */
export function reindent(text: string, from: string, to: string): string {
  return text.replace(/\n(.+)/g, (_, line: string) => {
    return `\n${to}${line.startsWith(from) ? line.slice(from.length) : line.trimStart()}`;
  });
}

function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}
