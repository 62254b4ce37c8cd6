import type { Comparator, ExpressionSyntax } from '../syntax/ast';
import type { DurationSyntax, RequirementSyntax } from '../syntax/dynamics-ast';
import { parse } from '../syntax/parse';
import type { Span } from '../syntax/span';

const RELATIONS: Record<Comparator, string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is below',
  '<=': 'is at most',
  '>': 'is above',
  '>=': 'is at least',
};

/** Reads a `requirement` or an `assume` back as a sentence; nothing if the text is neither. */
export function inEnglish(statement: string): string | undefined {
  const text = `system _ { ${statement}\n}`;
  const { declarations, problems } = parse(text);
  const syntax = declarations[0]?.syntax;
  const [member, ...others] = (syntax?.kind === 'system' && syntax.body?.members) || [];
  if (problems.length > 0 || others.length > 0 || member?.kind !== 'requirement') return undefined;
  return new Reader(text).sentence(member);
}

class Reader {
  constructor(private readonly text: string) {}

  sentence({ trigger, held, response, within, lasting, release }: RequirementSyntax): string {
    const effect = this.clause(response);
    if (!trigger) return `At every tick, ${effect}.`;
    const since = held ? `, and that has been so for ${this.duration(held)}` : '';
    const cause = `Whenever ${this.clause(trigger)}${since}`;
    if (within) return `${cause}, then at some tick within ${this.duration(within)}, ${effect}.`;
    if (!lasting) return `${cause}, then at that tick ${effect}.`;
    const end = release
      ? ` That ends early at the first tick at which ${this.clause(release)}.`
      : '';
    return `${cause}, then at that tick and for the next ${this.duration(lasting)}, ${effect}.${end}`;
  }

  private duration({ amount, unit }: DurationSyntax): string {
    const count = this.quote(amount);
    return `${count} ${unit?.text ?? (count === '1' ? 'tick' : 'ticks')}`;
  }

  private clause(syntax: ExpressionSyntax): string {
    switch (syntax.kind) {
      case 'path':
        return `${this.quote(syntax)} is true`;
      case 'not':
        return syntax.operand.kind === 'path'
          ? `${this.quote(syntax.operand)} is false`
          : `it is not so that ${this.part(syntax.operand)}`;
      case 'parenthesized':
        return this.clause(syntax.operand);
      case 'comparison':
        return `${this.quote(syntax.left)} ${RELATIONS[syntax.comparator]} ${this.quote(syntax.right)}`;
      case 'within':
      case 'among': {
        const listed = syntax.operands.map((operand) => this.quote(operand));
        const set = syntax.kind === 'within' ? `from ${listed.join(' to ')}` : listed.join(' or ');
        return `${this.quote(syntax.subject)} is ${set}`;
      }
      case 'all':
      case 'any': {
        const parts = syntax.operands.map((operand) => this.part(operand));
        return parts.join(syntax.kind === 'all' ? ' and ' : ' or ') || this.quote(syntax);
      }
      case 'implies':
        return `if ${this.clause(syntax.condition)}, ${this.part(syntax.consequence)}`;
      case 'forall':
      case 'exists': {
        const range = `${syntax.binder.text} ${syntax.relation ?? 'in'} ${this.quote(syntax.array)}`;
        return `for ${syntax.kind === 'forall' ? 'each' : 'some'} ${range}, ${this.clause(syntax.body)}`;
      }
      default:
        return this.quote(syntax);
    }
  }

  /** Brackets keep `and` and `or` from running together. */
  private part(syntax: ExpressionSyntax): string {
    if (syntax.kind === 'parenthesized') return this.part(syntax.operand);
    const isCompound = ['all', 'any', 'implies', 'forall', 'exists'].includes(syntax.kind);
    return isCompound ? `(${this.clause(syntax)})` : this.clause(syntax);
  }

  private quote({ from, to }: Span): string {
    return this.text.slice(from, to);
  }
}
