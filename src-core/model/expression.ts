import type { ArithmeticOperator, Comparator } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { isNumber, isWhole, type Value } from './value';
import type { Enumeration, Sort, ValueType } from './value-type';

/** A well-typed expression with no binder, `[...]` or named constant left in it. */
export type Expression =
  | Constant
  | ValueExpression
  | LinkExpression
  | Comparison
  | Arithmetic
  /** In a port type's constraint: that field of whichever port is meant. */
  | { readonly kind: 'field'; readonly sort: Sort; readonly field: string }
  | { readonly kind: 'used'; readonly sort: Sort; readonly port: Place; readonly field: string }
  | { readonly kind: 'negate' | 'abs'; readonly sort: Sort; readonly operand: Expression }
  | Aggregate
  | (Predicate & { readonly kind: 'not'; readonly operand: Expression })
  | Junction
  | (Predicate & {
      readonly kind: 'implies';
      readonly condition: Expression;
      readonly consequence: Expression;
    })
  | (Predicate & {
      readonly kind: 'among';
      readonly subject: Expression;
      readonly operands: readonly Expression[];
    })
  | (Predicate & {
      readonly kind: 'configured';
      readonly steps: readonly Step[];
      readonly configuration: number;
    })
  | (Predicate & {
      readonly kind: 'present';
      readonly steps: readonly Step[];
      readonly member: string;
    })
  | (Predicate & Ends & { readonly kind: 'linked' });

interface Predicate {
  readonly sort: 'boolean';
}

/** From an instance to one of its children. */
export interface Step {
  readonly member: string;
  /** The member with its index: `cams[0]`. */
  readonly key: string;
  /** Tells alternatives apart. */
  readonly component: string;
  /** In behaviour, into a `[*]` array: the binder that picks the element. `key` is then `p[i]`. */
  readonly binder?: string;
}

/** A port or a value of the instance that `steps` lead to. */
export interface Place {
  readonly steps: readonly Step[];
  readonly member: string;
  /** Its name in that instance: `power`, `out[1]`, `out[1].fps`. */
  readonly key: string;
}

export interface Constant {
  readonly kind: 'constant';
  readonly sort: Sort;
  readonly value: Value;
}

export interface ValueExpression extends Place {
  readonly kind: 'value';
  readonly sort: Sort;
  /**
   * Only in requirements and behaviour. A `location` is that of the instance that `steps` lead to,
   * and is the subject of the `among` that `at` becomes. An `index` is the `[*]` binder named
   * `key`, and is only ever compared with another.
   */
  readonly varies?: 'signal' | 'var' | 'location' | 'index';
  /** Of a signal or a variable. */
  readonly type?: ValueType;
}

export interface Junction extends Predicate {
  readonly kind: 'all' | 'any';
  readonly operands: readonly Expression[];
  /** Only in behaviour: the one operand stands for each element of a `[*]` array. */
  readonly over?: IndexBinder & {
    readonly only?: { readonly relation: '<' | '>' | '!='; readonly binder: string };
  };
}

/** Runs over a `[*]` array. Its name differs from those of the binders around it. */
export interface IndexBinder {
  readonly name: string;
  readonly array: Place;
}

export interface Ends {
  readonly consumer: Place;
  readonly provider: Place;
  readonly portType: string;
}

export interface LinkExpression extends Predicate, Ends {
  readonly kind: 'link';
  /** Whether it stands under `any` or after `=>`. */
  readonly isChoice: boolean;
  readonly span: Span;
}

export interface Comparison extends Predicate {
  readonly kind: 'compare';
  readonly comparator: Comparator;
  readonly left: Expression;
  readonly right: Expression;
  readonly enumeration?: Enumeration;
}

/** Runs left to right: `operators[i]` stands before `operands[i + 1]`. */
export interface Arithmetic {
  readonly kind: 'arithmetic';
  readonly sort: Sort;
  readonly operators: readonly ArithmeticOperator[];
  readonly operands: readonly Expression[];
}

export interface Aggregate {
  readonly kind: 'sum' | 'min' | 'max';
  readonly sort: Sort;
  readonly operands: readonly Expression[];
}

export const TRUE = constant(true);
export const FALSE = constant(false);

export function constant(value: Value): Constant {
  const numberSort = isNumber(value) && (isWhole(value) ? 'integer' : 'real');
  const sort = numberSort || (typeof value === 'boolean' ? 'boolean' : 'string');
  return { kind: 'constant', sort, value };
}

export function elementKey(member: string, index: number | string | undefined): string {
  return index === undefined ? member : `${member}[${index}]`;
}

export function fieldKey(port: string, field: string): string {
  return field === '' ? port : `${port}.${field}`;
}

/** Joins paths, of which the root's is empty. */
export function joinPath(instance: string, rest: string): string {
  return instance === '' || rest === '' ? instance + rest : `${instance}.${rest}`;
}

export function pathOf({ steps, key }: Pick<Place, 'steps' | 'key'>): string {
  return steps.reduceRight((path, step) => joinPath(step.key, path), key);
}

export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'compare':
      return [expression.left, expression.right];
    case 'implies':
      return [expression.condition, expression.consequence];
    case 'among':
      return [expression.subject, ...expression.operands];
    default:
      if ('operands' in expression) return expression.operands;
      return 'operand' in expression ? [expression.operand] : [];
  }
}

export function visitExpression(expression: Expression, visit: (part: Expression) => void): void {
  visit(expression);
  for (const operand of operandsOf(expression)) visitExpression(operand, visit);
}

export function makesLinks(expression: Expression): boolean {
  if (expression.kind === 'implies') return makesLinks(expression.consequence);
  if (expression.kind === 'link') return true;
  const isJunction = expression.kind === 'all' || expression.kind === 'any';
  return isJunction && expression.operands.some(makesLinks);
}

export function conjunctsOf(predicate: Expression): Expression[] {
  return predicate.kind === 'all' ? predicate.operands.flatMap(conjunctsOf) : [predicate];
}

/** The values, ports and instances that a predicate names. */
export function placesIn(predicate: Expression): Pick<Place, 'steps' | 'key'>[] {
  const places: Pick<Place, 'steps' | 'key'>[] = [];
  visitExpression(predicate, (part) => {
    if ('steps' in part) places.push({ key: '', ...part });
    else if ('consumer' in part) places.push(part.consumer, part.provider);
    else if (part.kind === 'used') places.push(part.port);
  });
  return places;
}
