import Fraction from 'fraction.js';
import { count } from './description';
import type { Expression, Path, Value } from './description';
import { isPresent, pairOf } from './tree';
import type { Choice, Pair, Place } from './tree';

export interface Scope {
  instance: Place;
  port?: Place;
  binders: Record<string, number>;
  /** Which element the `[...]` of the atom or aggregate argument at hand stand for. */
  element?: number;
}

const ABSENT = Symbol('absent');
const DIVIDED_BY_ZERO = Symbol('divided by zero');
type Outcome = Value | typeof ABSENT | typeof DIVIDED_BY_ZERO;

const CONNECTIVES = ['!', '&&', '||', '=>', 'all', 'any', 'forall', 'exists'];
const ATOMS = ['=', '!=', '<', '<=', '>', '>=', 'in', 'range', 'configured', 'link', 'linked'];
const AGGREGATES = ['sum', 'min', 'max'];

/** What expressions mean under one choice, as the language's definition words it. */
export class Meaning {
  constructor(
    readonly choice: Choice,
    /** The links that some statement can make. */
    readonly pairs: Map<string, Pair>,
  ) {}

  holds(predicate: Expression, scope: Scope): boolean {
    const { op, args } = predicate;
    const holds = (arg: Expression) => this.holds(arg, scope);
    switch (op) {
      case '!':
        return !holds(args[0]);
      case '&&':
      case 'all':
        return args.every(holds);
      case '||':
      case 'any':
        return args.some(holds);
      case '=>':
        return !holds(args[0]) || holds(args[1]);
      case 'forall':
      case 'exists': {
        if (!isPresent(placeOf(predicate.paths[0], scope), this.choice)) return op === 'forall';
        const bodyHolds = (inner: Scope) => this.holds(args[0], inner);
        const scopes = bindings(predicate, scope);
        return op === 'forall' ? scopes.every(bodyHolds) : scopes.some(bodyHolds);
      }
      default:
        return repeats(predicate, scope).every((each) => this.compute(predicate, each) === true);
    }
  }

  valueOf(expression: Expression, scope: Scope): Value | undefined {
    const outcome = this.compute(expression, scope);
    return typeof outcome === 'symbol' ? undefined : outcome;
  }

  /** What the linked consumers draw from a provider's field. */
  used(provider: Place, field: string): Fraction {
    let total = new Fraction(0);
    for (const pair of this.pairs.values()) {
      if (pair.provider !== provider || !this.isMade(pair)) continue;
      total = total.add(this.choice.value(pair.consumer, field) as Fraction);
    }
    return total;
  }

  isMade(pair: Pair) {
    const arePresent = [pair.consumer, pair.provider].every((end) => isPresent(end, this.choice));
    return arePresent && this.pairs.has(pair.id) && this.choice.isMade(pair);
  }

  private compute(expression: Expression, scope: Scope): Outcome {
    const { op, args, paths, name } = expression;
    if (op === 'literal') return expression.value!;
    if (op === 'binder') return new Fraction(scope.binders[name!]);
    if (AGGREGATES.includes(op)) return this.aggregate(expression, scope);

    const places = paths.map((path) => placeOf(path, scope));
    if (!places.every((place) => isPresent(place, this.choice))) return ABSENT;
    if (op === 'read') return this.choice.value(places[0], paths[0].field ?? '') ?? ABSENT;
    if (op === 'used') return this.used(places[0], paths[0].field ?? '');
    if (op === 'configured') return this.choice.configuration(places[0]) === name;
    if (op === 'link' || op === 'linked') return this.isMade(pairOf(places[0], places[1]));

    const operands = args.map((arg) =>
      isPredicate(arg) ? this.holds(arg, scope) : this.compute(arg, scope),
    );
    if (operands.includes(ABSENT)) return ABSENT;
    if (operands.includes(DIVIDED_BY_ZERO)) return DIVIDED_BY_ZERO;
    return ATOMS.includes(op)
      ? compare(op, operands as Value[], expression.below)
      : calculate(op, operands as Fraction[]);
  }

  private aggregate({ op, args }: Expression, scope: Scope): Outcome {
    const outcomes = args.flatMap((arg) =>
      repeats(arg, scope).map((each) => this.compute(arg, each)),
    );
    if (outcomes.includes(DIVIDED_BY_ZERO)) return DIVIDED_BY_ZERO;
    const values = outcomes.filter((outcome) => outcome !== ABSENT) as Fraction[];
    if (op === 'sum') return values.reduce((a, b) => a.add(b), new Fraction(0));
    values.sort((a, b) => a.compare(b));
    return values.at(op === 'min' ? 0 : -1) ?? ABSENT;
  }
}

const isPredicate = ({ op }: Expression) => CONNECTIVES.includes(op) || ATOMS.includes(op);

function calculate(op: string, [a, b]: Fraction[]): Outcome {
  if (op === 'negate') return a.neg();
  if (op === 'abs') return a.abs();
  if (op === '+') return a.add(b);
  if (op === '-') return a.sub(b);
  if (op === '*') return a.mul(b);
  if (b.equals(0)) return DIVIDED_BY_ZERO;
  if (op === '/') return a.div(b);
  const rest = a.sub(a.div(b.abs()).floor().mul(b.abs()));
  return op === '%' ? rest : a.sub(rest).div(b);
}

export function compare(op: string, [a, b, ...rest]: Value[], below?: [string, string][]): boolean {
  const equal = (x: Value, y: Value) => (x instanceof Fraction ? x.equals(y as Fraction) : x === y);
  const less = (x: Value, y: Value): boolean => {
    if (x instanceof Fraction) return x.compare(y as Fraction) < 0;
    if (typeof x === 'boolean') return !x && y === true;
    return below!.some(([low, high]) => low === x && (high === y || less(high, y)));
  };
  if (op === 'in') return [b, ...rest].some((option) => equal(a, option));
  if (op === 'range') return compare('>=', [a, b]) && compare('<=', [a, rest[0]]);
  if (op === '!=') return !equal(a, b);
  if (op.includes('=') && equal(a, b)) return true;
  return (op.includes('<') && less(a, b)) || (op.includes('>') && less(b, a));
}

/** One scope for each value of a quantifier's binder. */
export function bindings({ name, paths }: Expression, scope: Scope): Scope[] {
  const size = paths[0].steps.at(-1)!.member.size!;
  return count(size).map((index) => ({ ...scope, binders: { ...scope.binders, [name!]: index } }));
}

/** One scope for each element that an atom or an aggregate's argument runs over. */
export function repeats(expression: Expression, scope: Scope): Scope[] {
  if (!spreads.has(expression)) spreads.set(expression, spreadOf(expression));
  const length = spreads.get(expression);
  return length === undefined ? [scope] : count(length).map((element) => ({ ...scope, element }));
}

const spreads = new WeakMap<Expression, number | undefined>();

function spreadOf({ op, args, paths }: Expression): number | undefined {
  if (AGGREGATES.includes(op)) return undefined;
  const inner = args.filter((arg) => !isPredicate(arg)).map(spreadOf);
  return [...paths.map(lengthOf), ...inner].find((length) => length !== undefined);
}

/** How many elements a path lists, if it has a `[...]`. */
export function lengthOf({ steps }: Path): number | undefined {
  const sizes = steps.filter(({ index }) => index === '...').map(({ member }) => member.size!);
  return sizes.length > 0 ? sizes.reduce((a, b) => a * b) : undefined;
}

export function placeOf({ steps }: Path, scope: Scope): Place {
  if (steps.length === 0) return scope.port ?? scope.instance;
  return steps.reduce((place, { member, index }, at) => {
    if (index !== '...') return place.child(member, index && indexOf(index, scope));
    const stride = lengthOf({ steps: steps.slice(at + 1) }) ?? 1;
    return place.child(member, Math.floor(scope.element! / stride) % member.size!);
  }, scope.instance);
}

function indexOf({ op, args, name, value }: Expression, scope: Scope): number {
  if (op === '-') return indexOf(args[0], scope) - indexOf(args[1], scope);
  return op === 'binder' ? scope.binders[name!] : Number(value);
}
