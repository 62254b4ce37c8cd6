import type Fraction from 'fraction.js';
import type { Expression } from '@core/model/expression';
import { ZERO } from '@core/model/value';
import type { Instance } from '@core/solution/instance';
import { difference, isFixed, type Linear, ONE, scaled } from './linear';
import { Lineariser } from './lineariser';
import { Neighbourhood, type Product } from './neighbourhood';
import { RationalFunction } from './rational-function';

/** These bound the time. */
const MOST_CURVES = 48;
const MOST_PRODUCTS = 64;
const HIGHEST_DEGREE = 8;

/** How a form's value runs as a parameter grows from 0. */
interface Course {
  readonly form: Linear;
  readonly values: RationalFunction;
}

/**
 * The highest limit of an expression along some endless curves of solutions. Products and quotients
 * need these: no straight line of solutions shows that `fps` is unbounded beside `1000 / fps`.
 */
export function limitAlongCurves(
  solution: Instance,
  expression: Expression,
  /** A value that no solution reaches, and that may be the limit. */
  ceiling?: Fraction,
): Fraction | 'unbounded' | undefined {
  const near = new Neighbourhood();
  const objective = new Lineariser(near, solution).number(expression)!;
  near.readStatements();
  if (near.products.length === 0 || near.products.length > MOST_PRODUCTS) return undefined;

  let highest: Fraction | undefined;
  const leads = leadsOf(near, objective).slice(0, MOST_CURVES);
  if (ceiling) leads.push(nearing(objective, ceiling));
  for (const lead of leads) {
    const curve = new Curve(near);
    if (!curve.follow(lead)) continue;
    const { limit, finalSign } = curve.along(objective).values;
    if (!limit && finalSign > 0n) return 'unbounded';
    if (limit && !highest?.gte(limit)) highest = limit;
  }
  return highest;
}

/** Ways to start a curve: a value runs off to either side, or one that keeps its sign fades away. */
function leadsOf(near: Neighbourhood, objective: Linear): Course[] {
  const moves = (form: Linear): boolean => !near.equations.fixes(form);
  const runners = [objective, ...near.products.flatMap(({ inputs }) => inputs)].filter(moves);
  const running = runners.flatMap((form) =>
    [ONE, ONE.neg()].map((slope) => ({ form, values: RationalFunction.line(form.value, slope) })),
  );
  const fading = [...near.divisors, ...near.floors]
    .filter(moves)
    .map((form) => nearing(form, ZERO));
  return [...running, ...fading];
}

function nearing(form: Linear, limit: Fraction): Course {
  const values = RationalFunction.line(form.value, limit).over(RationalFunction.line(ONE, ONE));
  return { form, values };
}

/** Values that depend on one parameter, and are those of the neighbourhood's solution at 0. */
class Curve {
  /** Each is free of the pivots before it. */
  private readonly courses: (Course & { readonly pivot: number })[] = [];

  constructor(private readonly near: Neighbourhood) {}

  /** Guesses the other values, and says whether there are solutions however far out it goes. */
  follow(lead: Course): boolean {
    const { floors, integers, products } = this.near;
    const unmet = new Set(products);
    let next: Course | undefined = lead;
    for (; next; next = this.deduce(unmet) ?? this.guess(unmet)) {
      if (!this.set(next)) return false;
    }
    // A polynomial that is whole at 0 is so again at each multiple of its denominators.
    return (
      integers.every((integer) => this.along(integer).values.isPolynomial) &&
      floors.every((floor) => this.along(floor).values.finalSign >= 0n)
    );
  }

  /** The form's values while the variables that are left in `form` stay as they are. */
  along(whole: Linear): Course {
    let form = this.near.equations.reduce(whole);
    let values = RationalFunction.line(ZERO);
    for (const course of this.courses) {
      const share = form.slopes.get(course.pivot)?.div(course.form.slopes.get(course.pivot)!);
      if (!share) continue;
      form = difference(form, scaled(course.form, share));
      values = values.plus(course.values, share);
    }
    return { form, values: values.plus(RationalFunction.line(form.value)) };
  }

  private set({ form: whole, values }: Course): boolean {
    if (!values.startsAt(whole.value) || values.degree > HIGHEST_DEGREE) return false;
    const known = this.along(whole);
    const shift = values.plus(known.values, ONE.neg());
    const [pivot] = known.form.slopes.keys();
    if (pivot === undefined) return shift.finalSign === 0n;
    this.courses.push({ pivot, form: { ...known.form, value: ZERO }, values: shift });
    return true;
  }

  private known(whole: Linear): RationalFunction | undefined {
    const { form, values } = this.along(whole);
    return isFixed(form) ? values : undefined;
  }

  /** Meets a product of which enough is known. */
  private deduce(unmet: Set<Product>): Course | undefined {
    for (const product of unmet) {
      const course = this.restOf(product);
      if (!course) continue;
      unmet.delete(product);
      return course;
    }
    return undefined;
  }

  private restOf({ result, factors }: Product): Course | undefined {
    const [first, second] = factors.map((factor) => this.known(factor));
    if (first && second) return { form: result, values: first.times(second) };
    const factor = first ?? second;
    if (!factor) return undefined;
    if (factor.finalSign === 0n) return { form: result, values: factor };
    const values = this.known(result)?.over(factor);
    return values && { form: factors[first ? 1 : 0], values };
  }

  /** Keeps as it is a floor that would be crossed, or else an input of a product. */
  private guess(unmet: Set<Product>): Course | undefined {
    const falling = this.near.floors.filter((floor) => this.along(floor).values.finalSign < 0n);
    const inputs = [...unmet].flatMap((product) => product.inputs);
    const form = [...falling, ...inputs].find((it) => !this.known(it));
    return form && { form, values: RationalFunction.line(form.value) };
  }
}
