import type { Location } from '../model/model';

/** What a name stands for, told apart from its namesakes. */
export type ModelSymbol =
  /** A component, system, channel, budget, typedef or constant. */
  | { readonly kind: 'declaration'; readonly name: string }
  /** A member, configuration, location or event of the component `owner`, or a field of the port type `owner`. */
  | {
      readonly kind: 'member' | 'field' | 'configuration' | 'location' | 'event';
      readonly owner: string;
      readonly name: string;
    }
  /** `at` is where it is declared, counting from the start of `owner`. */
  | {
      readonly kind: 'binder' | 'constraint' | 'requirement' | 'interaction' | 'never';
      readonly owner: string;
      readonly name: string;
      readonly at: number;
    }
  /**
   * Enumerations with the same literals are one type, so `enumeration` is their sorted list. It is
   * absent where the place does not tell, as in `const best = high`.
   */
  | { readonly kind: 'literal'; readonly name: string; readonly enumeration?: string }
  /** A function, or a type such as `real`. */
  | { readonly kind: 'built-in'; readonly name: string };

/** A name in the text. */
export interface Mention extends Location {
  readonly name: string;
  /** Absent if the name means nothing here. */
  readonly symbol?: ModelSymbol;
  readonly isDefinition: boolean;
  /** The top-level declaration that holds it. */
  readonly owner: string;
  readonly configuration?: string;
  /** The innermost member or statement that holds it, with its `;`. */
  readonly statement?: Location;
}

export interface Occurrence extends Mention {
  readonly symbol: ModelSymbol;
}

/** Equal for the same symbol of one compilation. */
export function symbolKey(symbol: ModelSymbol): string {
  const owner = 'owner' in symbol ? symbol.owner : '';
  const which = 'at' in symbol ? symbol.at : 'enumeration' in symbol ? symbol.enumeration : '';
  return `${symbol.kind} ${owner} ${symbol.name} ${which ?? ''}`;
}
