import { type Block, blocksOf, type Source, textOf } from '@core/edits/block';
import { expressionOf } from '@core/edits/paths';
import type { Compilation } from '@core/model/compile';
import type { Statement } from '@core/model/model';
import type { ExpressionSyntax } from '@core/syntax/ast';
import type { Span } from '@core/syntax/span';

export interface Written {
  readonly block: Block;
  /** An initialiser is given as the equation that it stands for. */
  readonly syntax: ExpressionSyntax;
}

/** Finds the statements of a checked model in its text. */
export class Writings {
  /** By owner, and by where the statement ends. */
  private readonly known = new Map<string, Map<number, Written>>();

  constructor(readonly compilation: Compilation) {}

  /** Absent for a pin. */
  of({ owner, span }: Statement): Written | undefined {
    if (!this.known.has(owner)) this.known.set(owner, this.read(owner));
    return span && this.known.get(owner)!.get(span.to);
  }

  private read(owner: string): Map<number, Written> {
    const found = new Map<number, Written>();
    for (const block of blocksOf(this.compilation, owner)) {
      for (const member of block.body.members) {
        const right = expressionOf(member);
        if (!right) continue;
        if (member.kind !== 'property') {
          found.set(right.to, { block, syntax: right });
          continue;
        }
        const { from, to } = member.name;
        const left = { kind: 'path', segments: [member.name], from, to } as const;
        const syntax = { kind: 'comparison', comparator: '=', left, right } as const;
        found.set(right.to, { block, syntax: { ...syntax, from, to: right.to } });
      }
    }
    return found;
  }
}

/** A stretch of a statement, on one line and without comments. */
export function quote({ block }: { readonly block: Source }, span: Span): string {
  return textOf(block, span).replace(
    /("(?:\\.|[^"\\])*")|(?:\s|\/\/.*|\/\*[^]*?\*\/)+/g,
    (_, string?: string) => string ?? ' ',
  );
}
