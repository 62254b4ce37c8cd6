import type Fraction from 'fraction.js';
import { type Ends, type Expression, fieldKey } from '@core/model/expression';
import { isNumber } from '@core/model/value';
import type { Instance } from '@core/solution/instance';
import { valuesIn } from '../consistency/type-at';
import { Equations } from './equations';
import { difference, fixed, type Linear, moving, scaled, total } from './linear';
import { Lineariser } from './lineariser';
import { highest } from './simplex';

/** The values of further instances stay as they are. */
const MOST_INSTANCES = 400;

export interface Prospect {
  /** Solutions reach this, or come as close to it as one likes. */
  readonly limit: Fraction;
  /** What they would reach if integers could take fractions. */
  readonly hope: Fraction;
}

export interface Product {
  readonly result: Linear;
  readonly factors: readonly [Linear, Linear];
  /** The two from which the model's text computes the third. */
  readonly inputs: readonly Linear[];
}

/** How high an expression that has a value in `solution` can go in the solutions around it. */
export function prospectOf(solution: Instance, expression: Expression): Prospect | 'unbounded' {
  const neighbourhood = new Neighbourhood();
  const objective = new Lineariser(neighbourhood, solution).number(expression)!;
  neighbourhood.readStatements();
  neighbourhood.straighten();
  const hope = neighbourhood.highest(objective);
  // A rational direction, followed far enough, meets whole numbers again.
  if (hope === 'unbounded') return hope;
  if (hope.equals(objective.value)) return { limit: hope, hope };
  neighbourhood.holdIntegers();
  return { limit: neighbourhood.highest(objective) as Fraction, hope };
}

/**
 * The solutions around one: the same configurations, links and values that are not numbers, and
 * the same reason why each statement holds. Once straightened, it is convex. A strict inequality is
 * taken with its edge, which changes no limit, since the solution itself lies inside.
 */
export class Neighbourhood {
  readonly equations = new Equations();
  readonly floors: Linear[] = [];
  readonly integers: Linear[] = [];
  readonly products: Product[] = [];
  readonly divisors: Linear[] = [];
  private readonly variables = new Map<Instance, Map<string, Linear>>();
  private readonly unread: Instance[] = [];
  private readonly balanced = new Set<string>();
  private count = 0;

  variable(value: Fraction, isInteger: boolean): Linear {
    const form = moving(this.count++, value);
    if (isInteger) this.integers.push(form);
    return form;
  }

  valueOf(instance: Instance, key: string): Linear | undefined {
    const value = instance.witness.values.get(key);
    if (!isNumber(value)) return undefined;
    if (this.variables.size < MOST_INSTANCES) this.open(instance);
    return this.variables.get(instance)?.get(key) ?? fixed(value);
  }

  load(instance: Instance, port: string, field: string): Linear {
    const consumers = instance.linkedTo(port, 'consumers');
    return total(consumers.map((it) => this.valueOf(it.instance, fieldKey(it.key, field))!));
  }

  /** Keeps the form from crossing zero; from zero it may only rise. */
  keepSign(form: Linear): void {
    this.floors.push(form.value.s < 0n ? scaled(form, -1) : form);
  }

  product(left: Linear, right: Linear): Linear {
    const result = this.variable(left.value.mul(right.value), false);
    this.products.push({ result, factors: [left, right], inputs: [left, right] });
    return result;
  }

  quotient(left: Linear, right: Linear): Linear {
    const quotient = this.variable(left.value.div(right.value), false);
    this.products.push({ result: left, factors: [right, quotient], inputs: [right, left] });
    return quotient;
  }

  /** Reads every statement that names a variable. Depth first, so that it gets to a deep tree's leaves. */
  readStatements(): void {
    for (let next = this.unread.pop(); next; next = this.unread.pop()) this.read(next);
  }

  /** Holds every divisor, and a factor of each product. */
  straighten(): void {
    for (const divisor of this.divisors) this.equations.hold(divisor);
    while (this.products.length > 0) {
      const linear = this.products.findIndex(({ factors }) =>
        factors.some((factor) => this.equations.fixes(factor)),
      );
      const { result, factors } = this.products.splice(Math.max(linear, 0), 1)[0]!;
      const [held, other] = this.equations.fixes(factors[1]) ? factors.toReversed() : factors;
      this.equations.hold(held!);
      this.equations.hold(difference(result, scaled(other!, held!.value)));
    }
  }

  holdIntegers(): void {
    for (const integer of this.integers) this.equations.hold(integer);
  }

  highest(objective: Linear): Fraction | 'unbounded' {
    const reduced = this.equations.reduce(objective);
    if (reduced.slopes.size === 0) return reduced.value;
    return highest(
      reduced,
      this.floors.map((floor) => this.equations.reduce(floor)),
    );
  }

  private open(instance: Instance): void {
    if (this.variables.has(instance)) return;
    if (instance.parent) this.open(instance.parent);
    const variables = new Map<string, Linear>();
    for (const body of instance.bodies) {
      for (const [key, { sort, range }] of valuesIn(instance.model, body)) {
        const value = instance.witness.values.get(key);
        if (!isNumber(value)) continue;
        const form = this.variable(value, sort === 'integer');
        variables.set(key, form);
        if (!range) continue;
        this.keepSign(difference(form, fixed(range.low)));
        this.keepSign(difference(fixed(range.high), form));
      }
    }
    this.variables.set(instance, variables);
    this.unread.push(instance);
  }

  private read(instance: Instance): void {
    const lineariser = new Lineariser(this, instance);
    for (const { predicate } of instance.bodies.flatMap((body) => body.statements))
      lineariser.keep(predicate);
    for (const { key, member } of instance.ports()) {
      for (const { predicate } of instance.model.portTypes.get(member.portType)!.statements)
        new Lineariser(this, instance, key).keep(predicate);
    }
    for (const link of instance.witness.links) this.keepLink(instance, link);
  }

  private keepLink(maker: Instance, { consumer, provider, portType }: Ends): void {
    const [asker, owner] = [maker.follow(consumer.steps)!, maker.follow(provider.steps)!];
    for (const [field, { ordering }] of maker.model.portTypes.get(portType)!.fields) {
      const wanted = this.valueOf(asker, fieldKey(consumer.key, field));
      const offered = this.valueOf(owner, fieldKey(provider.key, field));
      if (!wanted || !offered) continue;
      if (ordering === '=') this.equations.hold(difference(offered, wanted));
      else if (ordering === '<=') this.keepSign(difference(offered, wanted));
      else if (ordering === '>=') this.keepSign(difference(wanted, offered));
      else {
        this.keepSign(wanted);
        this.balance(owner, provider.key, field, offered);
      }
    }
  }

  private balance(owner: Instance, port: string, field: string, offered: Linear): void {
    const id = `${owner.path} ${fieldKey(port, field)}`;
    if (this.balanced.has(id)) return;
    this.balanced.add(id);
    const load = this.load(owner, port, field);
    // Statements that are not read may rest on the load.
    if (this.variables.has(owner)) this.keepSign(difference(offered, load));
    else this.equations.hold(load);
  }
}
