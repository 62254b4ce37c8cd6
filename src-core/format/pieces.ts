import type { Tree } from '@lezer/common';
import { DECLARATION_NODES } from '../syntax/read-declaration';
import type { Span } from '../syntax/span';

/** A token or a comment, with what the layout needs to know of its place in the tree. */
export interface Piece extends Span {
  /** The name of its node, which for punctuation and keywords is its text. */
  readonly type: string;
  readonly parent: string;
  readonly isComment: boolean;
  /** It is the first token of a declaration or a member. */
  readonly startsStatement: boolean;
  /** For the `{` of a body, the index of its `}`. */
  closer?: number;
}

/** The leaves of a tree without errors, in order. */
export function piecesOf(tree: Tree): Piece[] {
  const pieces: Piece[] = [];
  const parents: string[] = [];
  const openBodies: Piece[] = [];
  const cursor = tree.cursor();
  let startsStatement = false;

  do {
    let { name } = cursor;
    for (; ; name = cursor.name) {
      const isMember = parents.at(-1) === 'Body' && name.length > 1 && !cursor.type.isSkipped;
      startsStatement ||= isMember || DECLARATION_NODES.has(name);
      if (!cursor.firstChild()) break;
      parents.push(name);
    }
    const { from, to, type } = cursor;
    const parent = parents.at(-1);
    if (parent === undefined) break;

    const piece = { from, to, type: name, parent, isComment: type.isSkipped, startsStatement };
    if (parent === 'Body' && name === '{') openBodies.push(piece);
    if (parent === 'Body' && name === '}') openBodies.pop()!.closer = pieces.length;
    pieces.push(piece);
    startsStatement = false;
    while (!cursor.nextSibling() && cursor.parent()) parents.pop();
  } while (parents.length > 0);
  return pieces;
}
