import type Fraction from 'fraction.js';
import type { Logic, Query } from './solver';
import { equal, FEATURES, type Term, type TermSort, TRUE } from './term';

const BATCH = 1000;

/** The value of a constant, or of a symbol that was `wanted`. */
export type Valuation = (term: Term) => Fraction | boolean;

/** One line, whatever the text holds. */
export function comment(text: string): string {
  return `; ${text.replace(/[\s\p{Cc}]+/gu, ' ')}`;
}

/** Gathers declarations and assertions. */
export class Script {
  /** What is asserted, apart from what `definitions` say. */
  readonly assertions: Term[] = [];
  readonly definitions = new Map<Term, Term>();
  private readonly commands: string[] = [];
  private readonly symbols = new Set<Term>();
  private readonly wanted = new Map<Term, number>();
  private readonly labels = new Map<string, number>();
  private features = 0;
  /** How many of the first commands are whole batches. */
  private joined = 0;
  private heading?: () => string;

  /**
   * A readable script names its symbols by their labels; otherwise they are numbered. It is for
   * export and may be huge, so it keeps its text alone.
   */
  constructor(private readonly isReadable = false) {}

  get logic(): Logic {
    const sorts = ['', 'I', 'R', 'IR'] as const;
    const arithmetic = sorts[this.features & (FEATURES.Int | FEATURES.Real)]!;
    return arithmetic
      ? `QF_${this.features & FEATURES.nonlinear ? 'N' : 'L'}${arithmetic}A`
      : 'QF_UF';
  }

  get text(): string {
    return this.commands.join('\n');
  }

  /** A comment for the commands that follow, left out if there are none. */
  head(heading: () => string): void {
    this.heading = heading;
  }

  declare(sort: TermSort, label: () => string): Term {
    const text = this.isReadable ? this.quoted(label()) : `v${this.symbols.size}`;
    const symbol = { sort, text, features: FEATURES[sort] };
    this.symbols.add(symbol);
    this.features |= symbol.features;
    this.add(`(declare-fun ${text} () ${sort})`);
    return symbol;
  }

  /** A symbol for a term that is written more than once, or whose value is wanted. */
  name(term: Term, label: () => string): Term {
    if (term.constant !== undefined || this.symbols.has(term)) return term;
    const symbol = this.declare(term.sort, label);
    this.define(symbol, term, equal(symbol, term));
    return symbol;
  }

  /** The solver is told `fact`, which must leave the symbol no other value wherever it matters. */
  define(symbol: Term, meaning: Term, fact: Term): void {
    if (!this.isReadable) this.definitions.set(symbol, meaning);
    this.write(fact);
  }

  assert(term: Term): void {
    if (term !== TRUE && !this.isReadable) this.assertions.push(term);
    this.write(term);
  }

  want(symbol: Term): Term {
    if (symbol.constant === undefined && !this.wanted.has(symbol))
      this.wanted.set(symbol, this.wanted.size);
    return symbol;
  }

  /** `extra` holds for this query alone, and must keep to the script's logic. */
  query(assumptions: readonly Term[], extra?: Term): Query {
    return {
      logic: this.logic,
      commands: extra ? `${this.text}\n(assert ${extra.text})` : this.text,
      assumptions: assumptions.map(({ text }) => text),
      wanted: [...this.wanted.keys()].map(({ text }) => text),
    };
  }

  valuation(values: readonly (Fraction | boolean)[]): Valuation {
    return (term) => term.constant ?? values[this.wanted.get(term)!]!;
  }

  private write(fact: Term): void {
    if (fact === TRUE) return;
    this.features |= fact.features;
    this.add(`(assert ${fact.text})`);
  }

  private add(command: string): void {
    if (this.heading) this.commands.push(`\n${comment(this.heading())}`);
    this.heading = undefined;
    this.commands.push(command);
    // A term's text is a tree of pieces, many times its size, until it is joined.
    if (this.commands.length - this.joined < BATCH) return;
    this.commands.push(this.commands.splice(this.joined++).join('\n'));
  }

  /** The slash keeps every name apart from the solvers' own; some read only ASCII. */
  private quoted(label: string): string {
    const plain = label.replace(/[^ -[\]-{}]/gu, (character) => encodeURIComponent(character));
    const uses = (this.labels.get(plain) ?? 0) + 1;
    this.labels.set(plain, uses);
    return uses === 1 ? `|/${plain}|` : `|/${plain} #${uses}|`;
  }
}
