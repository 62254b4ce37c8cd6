import { Tree, TreeFragment } from '@lezer/common';
import { atOnce, type Steps } from '../steps';
import type { Declaration, ExpressionSyntax } from './ast';
import { changedRanges } from './changed-ranges';
import type { Problem } from './problem';
import { parser } from './qrml.grammar';
import { DECLARATION_NODES, readDeclaration } from './read-declaration';
import { runawayNesting } from './runaway-nesting';
import type { Span } from './span';
import { syntaxProblems } from './syntax-problems';
import { TreeReader } from './tree-reader';

const ADVANCES_PER_STEP = 500;

export interface ParsedFile {
  readonly text: string;
  readonly tree: Tree;
  readonly declarations: readonly PlacedDeclaration[];
  /** Spans count from the start of the file. */
  readonly problems: readonly Problem[];
  /** The stretches whose meaning a syntax error has put in doubt. */
  readonly damage: readonly Span[];
}

export interface PlacedDeclaration {
  readonly offset: number;
  readonly syntax: Declaration;
  readonly isDamaged: boolean;
}

/**
 * Never throws. Given the file's previous parse, a declaration whose text is unchanged keeps its
 * very `syntax` object, by which the checker knows what it may reuse.
 */
export function parse(text: string, previous?: ParsedFile): ParsedFile {
  return atOnce(parseInSteps(text, previous));
}

/** `parse`, pausing every millisecond or so. */
export function* parseInSteps(text: string, previous?: ParsedFile): Steps<ParsedFile> {
  if (previous?.text === text) return previous;
  // After an edit the parse is in small steps already, and a scan of the whole text would not be.
  const runaway = previous ? undefined : runawayNesting(text);
  if (runaway) {
    const damage = [{ from: 0, to: text.length }];
    return { text, tree: Tree.empty, declarations: [], problems: [runaway], damage };
  }
  const partial = parser.startParse(text, previous && reusableFragments(previous, text));
  let tree = partial.advance();
  for (let advances = 1; !tree; advances++) {
    if (advances % ADVANCES_PER_STEP === 0) yield;
    tree = partial.advance();
  }
  const { problems, damage } = syntaxProblems(tree, text);
  const known = soundDeclarationsByText(previous);
  const declarations: PlacedDeclaration[] = [];

  const cursor = tree.cursor();
  for (let more = cursor.firstChild(); more; more = cursor.nextSibling()) {
    if (!DECLARATION_NODES.has(cursor.name)) continue;
    const { from, to } = cursor;
    const isBroken = damage.some((span) => span.from < to && span.to > from);
    const reader = new TreeReader(cursor, text);
    const reused = isBroken || known.size === 0 ? undefined : known.get(text.slice(from, to));
    const syntax = reused ?? readDeclaration(reader);
    const [stray] = isBroken ? reader.problems.filter(isLimit) : reader.problems;
    if (stray) {
      problems.push({ ...stray, from: from + stray.from, to: from + stray.to });
      damage.push({ from, to });
    }
    if (syntax) declarations.push({ offset: from, syntax, isDamaged: isBroken || !!stray });
    if (!reused) yield;
  }
  // Past a limit the parser gives up in places, and what it says there is noise.
  const limit = problems.find(isLimit);
  return { text, tree, declarations, problems: limit ? [limit] : problems, damage };
}

/** Reads an expression that stands alone, such as the value of an option; its spans mean nothing. */
export function parseExpression(text: string): ExpressionSyntax | undefined {
  const { declarations, problems } = parse(`const _ = ${text}`);
  const syntax = declarations.length === 1 ? declarations[0]?.syntax : undefined;
  return problems.length === 0 && syntax?.kind === 'constant' ? syntax.value : undefined;
}

function isLimit(problem: Problem): boolean {
  return problem.code === 'limit';
}

function soundDeclarationsByText(file: ParsedFile | undefined): Map<string, Declaration> {
  const sound = file?.declarations.filter(({ isDamaged }) => !isDamaged) ?? [];
  return new Map(
    sound.map(({ offset, syntax }) => [file!.text.slice(offset, offset + syntax.to), syntax]),
  );
}

function reusableFragments(previous: ParsedFile, text: string): readonly TreeFragment[] {
  const changes = changedRanges(previous, text);
  return TreeFragment.applyChanges(TreeFragment.addTree(previous.tree), changes);
}
