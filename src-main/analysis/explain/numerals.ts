import type Fraction from 'fraction.js';
import { blocksOf, declarationOf, textOf } from '@core/edits/block';
import { readNumber } from '@core/model/check-number';
import { locate, type Location } from '@core/model/model';
import { lookUp, type Scope } from '@core/model/scope';
import type { ExpressionSyntax } from '@core/syntax/ast';
import { operandsOfSyntax } from '@core/syntax/walk';
import type { StatementClause } from './clauses';
import { titleOf } from './groups';
import type { Evidence } from './lead';
import { quote } from './written';

/** A number in the text that a repair may change. */
export interface Numeral {
  readonly value: Fraction;
  readonly location: Location;
  /** `900`, or `lanes from 2` for a named constant. */
  readonly subject: string;
  /** `in mips = 900, of board`. */
  readonly detail: string;
  /** A bound may cross zero; a mass or a need should not. */
  readonly mayBeNegative: boolean;
  readonly isSize: boolean;
  /** The statement that it stands in, if no other and no link can change with it. */
  readonly confinedTo?: StatementClause;
}

/** Those written in the statement, and in the constants that it uses. */
export function numeralsIn(evidence: Evidence, clause: StatementClause): Numeral[] {
  const written = evidence.writings.of(clause.statement);
  if (!written) return [];
  const detail = `in ${quote(written, written.syntax)}, of ${titleOf(evidence, clause)}`;
  const confinedTo = clause.statement.links.length === 0 ? clause : undefined;
  const holder = {
    owner: clause.owner,
    scope: written.block.scope,
    detail,
    isSize: false,
    confinedTo,
  };
  return collect(evidence, holder, written.syntax);
}

/** Those in the sizes of a component's arrays of parts. */
export function sizesIn(evidence: Evidence, owner: string): Numeral[] {
  return blocksOf(evidence.writings.compilation, owner).flatMap((block) =>
    block.body.members.flatMap((member) => {
      if (member.kind !== 'instance' || !member.size) return [];
      const detail = `in the size of ${member.name.text}`;
      return collect(evidence, { owner, scope: block.scope, detail, isSize: true }, member.size);
    }),
  );
}

interface Holder extends Pick<Numeral, 'detail' | 'isSize' | 'confinedTo'> {
  readonly owner: string;
  readonly scope: Scope;
}

function collect(evidence: Evidence, first: Holder, start: ExpressionSyntax): Numeral[] {
  const { compilation } = evidence.writings;
  const found: Numeral[] = [];
  const constants = new Set<string>();

  const visit = (holder: Holder, syntax: ExpressionSyntax, parent?: ExpressionSyntax): void => {
    const { owner, scope, detail, isSize, confinedTo } = holder;
    const digits = syntax.kind === 'negative' ? syntax.operand : syntax;
    if (digits.kind === 'number') {
      const size = readNumber(digits.text)!;
      const text = textOf(declarationOf(compilation, owner), syntax);
      const isBound = parent?.kind === 'comparison' && parent.comparator !== '=';
      found.push({
        value: digits === syntax ? size : size.neg(),
        location: locate(compilation.model, owner, syntax),
        subject: constants.has(owner) && !parent ? `${owner} from ${text}` : text,
        detail,
        mayBeNegative: isBound || parent?.kind === 'within' || digits !== syntax,
        isSize,
        confinedTo,
      });
    } else if (syntax.kind !== 'path') {
      for (const operand of operandsOfSyntax(syntax)) visit(holder, operand, syntax);
    } else {
      const { text: name } = syntax.segments[0]!;
      if (lookUp(scope, name)?.kind !== 'constant' || constants.has(name)) return;
      constants.add(name);
      const source = declarationOf(compilation, name);
      if (source.syntax.kind !== 'constant' || scope.definitions.overrides?.has(name)) return;
      const { value } = source.syntax;
      const where = `in const ${name} = ${quote({ block: source }, value)}`;
      visit(
        { owner: name, scope: { definitions: scope.definitions }, detail: where, isSize },
        value,
      );
    }
  };
  visit(first, start);
  return found;
}
