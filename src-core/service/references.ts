import type { Compilation } from '../model/compile';
import type { Location } from '../model/model';
import type { Name } from '../syntax/ast';
import { mentionsIn } from './mentions';
import { type Mention, type ModelSymbol, type Occurrence, symbolKey } from './symbol';

/** Every place that declares or uses the symbol, in text order, the entry file first. */
export function referencesTo(compilation: Compilation, symbol: ModelSymbol): Occurrence[] {
  return referencesAmong(mentionsOf(compilation, [symbol.name]), symbol);
}

export function referencesAmong(mentions: readonly Mention[], symbol: ModelSymbol): Occurrence[] {
  const namesakes = mentions.filter(
    (mention): mention is Occurrence =>
      mention.symbol?.kind === symbol.kind && mention.name === symbol.name,
  );
  // A literal that is used with no enumeration in sight ties all its namesakes together.
  const isUntold = (one: ModelSymbol): boolean => one.kind === 'literal' && !one.enumeration;
  if (isUntold(symbol) || namesakes.some((one) => isUntold(one.symbol))) return namesakes;
  const key = symbolKey(symbol);
  return namesakes.filter((one) => symbolKey(one.symbol) === key);
}

/** Several where configurations each declare a member. */
export function definitionsOf(compilation: Compilation, symbol: ModelSymbol): Occurrence[] {
  const owner = 'owner' in symbol ? symbol.owner : symbol.kind === 'declaration' && symbol.name;
  const mentions = mentionsOf(compilation, [symbol.name], owner || undefined);
  const declaring = mentions.filter(({ isDefinition }) => isDefinition);
  return referencesAmong(declaring, symbol);
}

/** The name that the cursor is in or next to. In `component C;` that is the component. */
export function occurrenceAt(
  { files, definitions }: Compilation,
  file: string,
  position: number,
): Occurrence | undefined {
  const placed = files.get(file)?.declarations.findLast(({ offset }) => offset <= position);
  if (!placed || placed.syntax.kind === 'import') return undefined;
  const { offset, syntax } = placed;
  const isHere = ({ from, to }: Name): boolean =>
    offset + from <= position && position <= offset + to;
  const [mention] = mentionsIn(definitions, syntax, { file, offset }, isHere);
  return mention?.symbol && (mention as Occurrence);
}

/** The references in the declarations that `range` touches. */
export function referencesNear(
  { files, definitions }: Compilation,
  symbol: ModelSymbol,
  { file, from, to }: Location,
): Occurrence[] {
  const isWanted = ({ text }: Name): boolean => text === symbol.name;
  const mentions = files
    .get(file)
    ?.declarations.flatMap(({ offset, syntax }) =>
      syntax.kind === 'import' || offset > to || offset + syntax.to < from
        ? []
        : mentionsIn(definitions, syntax, { file, offset }, isWanted),
    );
  return referencesAmong(mentions ?? [], symbol);
}

/** Wherever one of these names is written, whatever it means there; `owner` narrows the search. */
export function mentionsOf(
  { files, definitions }: Compilation,
  names: readonly string[],
  owner?: string,
): Mention[] {
  const isWanted = ({ text }: Name): boolean => names.includes(text);
  return [...files].flatMap(([file, { text, declarations }]) =>
    declarations.flatMap(({ offset, syntax }) => {
      if (syntax.kind === 'import' || (owner !== undefined && syntax.name.text !== owner))
        return [];
      const own = text.slice(offset, offset + syntax.to).normalize();
      if (!names.some((name) => own.includes(name))) return [];
      return mentionsIn(definitions, syntax, { file, offset }, isWanted);
    }),
  );
}
