import { type SyntaxNode, type Tree, TreeBuffer } from '@lezer/common';
import { applyEdits } from '../text/apply-edits';
import { explainSyntaxError } from './explain-syntax-error';
import { guessBraces, unclosed } from './missing-brace';
import type { Problem } from './problem';
import { parser } from './qrml.grammar';
import { DECLARATION_NODES } from './read-declaration';
import type { Span } from './span';

const MOST_PROBLEMS = 100;
const LONGEST_TRIAL = 20_000;
const IS_DECLARATION = parser.nodeSet.types.map(({ name }) => DECLARATION_NODES.has(name));
/** The next parse reuses most of them. */
const soundTrees = new WeakSet<Tree>();

/** One problem for each broken line, and the top-level stretches that hold them. */
export function syntaxProblems(tree: Tree, text: string): { problems: Problem[]; damage: Span[] } {
  const problems: Problem[] = [];
  const damage: Span[] = [];
  if (!isSuspect(tree, 0)) return { problems, damage };

  let reportedUpTo = -1;
  let stumble: number | undefined;
  const report = (node: SyntaxNode, explain: () => Problem): void => {
    const top = topLevelOf(node);
    stumble ??= node.from;
    if (damage.at(-1)?.from !== top.from) damage.push({ from: top.from, to: top.to });
    if (node.from <= reportedUpTo || problems.length >= MOST_PROBLEMS) return;
    const problem = explain();
    problems.push(problem);
    const lineEnd = text.indexOf('\n', Math.max(node.from, problem.to));
    // After a fault in a declaration's outline, recovery only guesses at the rest of it.
    const isOutline = !node.type.isError || !isInsideMember(node);
    reportedUpTo = Math.max(lineEnd < 0 ? text.length : lineEnd, isOutline ? top.to : 0);
  };

  tree.iterate({
    enter({ type, node, tree: own }) {
      if (type.isError) {
        report(node, () =>
          closesBody(node) ? unclosed(node.parent!, text) : explainSyntaxError(node, text),
        );
      } else if (DECLARATION_NODES.has(type.name) && node.parent?.name === 'Body') {
        report(node, () => nested(node, text));
      }
      const isSound = own && DECLARATION_NODES.has(type.name) && !isSuspect(own, 0);
      return !type.isError && !isSound;
    },
  });
  if (problems.length === 0) return { problems, damage };

  const stretch = { from: damage[0]!.from, to: damage.at(-1)!.to };
  const suspects = [problems[0]!, ...guessBraces(text, stumble!, stretch)];
  const cause = suspects.find((suspect) => isOnlyCause(suspect, text, stretch));
  return { problems: cause ? [cause] : problems, damage };
}

/** Whether the fix mends the whole stretch, so that any other problem there is an echo. */
function isOnlyCause({ fix }: Problem, text: string, { from, to }: Span): boolean {
  if (!fix || to - from > LONGEST_TRIAL) return false;
  const changes = fix.changes.map((change) => ({
    ...change,
    from: change.from - from,
    to: change.to - from,
  }));
  try {
    const mended = applyEdits(text.slice(from, to), changes);
    return !isSuspect(parser.configure({ strict: true }).parse(mended), 0);
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

/**
 * Whether the tree has an error or a nested declaration. Scanning the packed buffers takes a
 * hundredth of the time of a walk, and nearly every tree is sound.
 */
function isSuspect(tree: Tree | TreeBuffer, declarationsAround: number): boolean {
  if (tree instanceof TreeBuffer) {
    let declarationEnd = declarationsAround > 0 ? Infinity : 0;
    for (let index = 0; index < tree.buffer.length; index += 4) {
      const id = tree.buffer[index]!;
      if (id === 0 || (IS_DECLARATION[id] && index < declarationEnd)) return true;
      if (IS_DECLARATION[id]) declarationEnd = tree.buffer[index + 3]!;
    }
    return false;
  }
  if (declarationsAround === 0 && soundTrees.has(tree)) return false;
  const around = declarationsAround + (DECLARATION_NODES.has(tree.type.name) ? 1 : 0);
  if (tree.type.isError || around > 1) return true;
  if (tree.children.some((child) => isSuspect(child, around))) return true;
  if (declarationsAround === 0) soundTrees.add(tree);
  return false;
}

function topLevelOf(node: SyntaxNode): SyntaxNode {
  let top = node;
  while (top.parent && !top.parent.type.isTop) top = top.parent;
  return top;
}

function isInsideMember(node: SyntaxNode): boolean {
  for (let around = node.parent; around; around = around.parent) {
    if (around.name === 'Body') return true;
  }
  return false;
}

function closesBody(error: SyntaxNode): boolean {
  return error.parent?.name === 'Body' && error.from === error.to && !error.nextSibling;
}

function nested(declaration: SyntaxNode, text: string): Problem {
  const outer = topLevelOf(declaration).getChild('Body');
  if (outer && outer.lastChild?.name !== '}') return unclosed(outer, text, declaration.from);
  const keyword = declaration.firstChild ?? declaration;
  const message = `This '${text.slice(keyword.from, keyword.to)}' declaration belongs at the top level, outside all braces.`;
  return { code: 'syntax', message, from: keyword.from, to: keyword.to };
}
