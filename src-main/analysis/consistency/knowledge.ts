import type { Component } from '@core/model/model';
import { isNumeric } from '@core/model/value-type';
import { type Demand, demandKey } from './demand';
import { Encoding, type Problem } from './encoding';
import { hull, type Interval, Intervals } from './intervals';
import { Plan } from './plan';
import type { Finding } from './search';
import { valuesIn } from './type-at';

/** What holds of every instance of a component, wherever it stands. */
export class Knowledge {
  /** How many demands have been looked into. */
  inquiries = 0;
  private readonly bounds = new Map<Component, ReadonlyMap<string, Interval>>();
  private readonly answers = new Map<string, Finding>();
  private readonly refutations = new Map<Component, Demand[]>();

  constructor(private readonly setting: Pick<Problem, 'model' | 'reaches' | 'isClosed'>) {}

  /** Of its own numbers, wherever they are present. */
  boundsOf(component: Component): ReadonlyMap<string, Interval> {
    if (!this.bounds.has(component)) this.bounds.set(component, this.measure(component));
    return this.bounds.get(component)!;
  }

  refuted(component: Component): readonly Demand[] {
    return this.refutations.get(component) ?? [];
  }

  /** Runs `inquire` only the first time that this is demanded of the component. */
  async answer(
    component: Component,
    demand: Demand,
    inquire: () => Promise<Finding>,
  ): Promise<Finding> {
    const key = `${component.name} ${demandKey(demand)}`;
    if (!this.answers.has(key)) {
      this.inquiries++;
      const finding = await inquire();
      this.answers.set(key, finding);
      if (finding.kind === 'infeasible')
        this.refutations.set(component, [...this.refuted(component), finding.given ?? demand]);
    }
    return this.answers.get(key)!;
  }

  private measure(component: Component): ReadonlyMap<string, Interval> {
    const bounds = new Map<string, Interval>();
    const isBounded = (key: string): boolean =>
      !bounds.has(key) || !!(bounds.get(key)!.low ?? bounds.get(key)!.high);
    for (const [index, body] of component.configurations.entries()) {
      const keys = [component.shared, body]
        .flatMap((part) => valuesIn(this.setting.model, part))
        .flatMap(([key, { sort }]) => (isNumeric(sort) && isBounded(key) ? [key] : []));
      if (keys.length === 0) continue;
      const plan = Plan.confinedTo(component, index);
      const { script, root } = new Encoding({
        ...this.setting,
        plan,
        hasOutside: true,
        knowledge: this,
      });
      const intervals = new Intervals(script.assertions, script.definitions);
      for (const key of keys) {
        const symbol = root.values.get(key);
        const interval = symbol ? intervals.of(symbol) : {};
        const isEmpty = interval.low && interval.high?.lt(interval.low);
        if (!isEmpty) bounds.set(key, hull(bounds.get(key) ?? interval, interval));
      }
    }
    return bounds;
  }
}
