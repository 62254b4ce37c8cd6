import type { Component } from '@core/model/model';
import { isNumeric } from '@core/model/value-type';
import { type Demand, demandKey } from './demand';
import { Encoding, type Problem } from './encoding';
import { hull, type Interval, Intervals } from './intervals';
import { Plan } from './plan';
import type { Finding } from './search';
import { valuesIn } from './type-at';

type Bounds = ReadonlyMap<string, Interval>;

/** What has been found out about one component. */
export interface Lore {
  bounds?: Bounds;
  /** By `demandKey`. */
  readonly answers: Map<string, Finding>;
  readonly refutations: Demand[];
}

const MOST_CARRIED = { answers: 200, refutations: 16 };

/** The latest of what is certain, for a later decision. Each refutation lengthens its queries. */
export function carried({ bounds, answers, refutations }: Lore): Lore {
  const met = [...answers].filter(([, { kind }]) => kind === 'witness');
  return {
    bounds,
    answers: new Map(met.slice(-MOST_CARRIED.answers)),
    refutations: refutations.slice(-MOST_CARRIED.refutations),
  };
}

/** What holds of every instance of a component, wherever it stands. */
export class Knowledge {
  /** How many demands have been looked into. */
  inquiries = 0;
  private readonly boundsByConfiguration = new Map<Component, Bounds[]>();

  /** `lore` is by component, and is added to. */
  constructor(
    private readonly setting: Pick<Problem, 'model' | 'reaches' | 'isClosed'>,
    private readonly lore = new Map<string, Lore>(),
  ) {}

  /** Of its own numbers, wherever they are present. */
  boundsOf(component: Component): Bounds {
    return (this.loreOf(component).bounds ??= this.measure(component));
  }

  /** The same, where it elects one configuration. */
  boundsIn(component: Component, configuration: number): Bounds {
    const known = this.boundsByConfiguration.get(component) ?? [];
    this.boundsByConfiguration.set(component, known);
    return (known[configuration] ??= this.measureIn(component, configuration));
  }

  refuted(component: Component): readonly Demand[] {
    return this.loreOf(component).refutations;
  }

  /** Runs `inquire` only the first time that this is demanded of the component. */
  async answer(
    component: Component,
    demand: Demand,
    inquire: () => Promise<Finding>,
  ): Promise<Finding> {
    const { answers, refutations } = this.loreOf(component);
    const key = demandKey(demand);
    if (!answers.has(key)) {
      this.inquiries++;
      const finding = await inquire();
      answers.set(key, finding);
      if (finding.kind === 'infeasible') refutations.push(finding.given ?? demand);
    }
    return answers.get(key)!;
  }

  private loreOf({ name }: Component): Lore {
    if (!this.lore.has(name)) this.lore.set(name, { answers: new Map(), refutations: [] });
    return this.lore.get(name)!;
  }

  private measure(component: Component): Bounds {
    const bounds = new Map<string, Interval>();
    const isBounded = (key: string): boolean =>
      !bounds.has(key) || !!(bounds.get(key)!.low ?? bounds.get(key)!.high);
    for (const index of component.configurations.keys()) {
      if (!this.numbersIn(component, index).some(isBounded)) continue;
      for (const [key, interval] of this.boundsIn(component, index))
        bounds.set(key, hull(bounds.get(key) ?? interval, interval));
    }
    return bounds;
  }

  private measureIn(component: Component, configuration: number): Bounds {
    const { script, root } = new Encoding({
      ...this.setting,
      plan: Plan.confinedTo(component, configuration),
      hasOutside: true,
      knowledge: this,
    });
    const intervals = new Intervals(script.assertions, script.definitions);
    const bounds = new Map<string, Interval>();
    for (const key of this.numbersIn(component, configuration)) {
      const symbol = root.values.get(key);
      const interval = symbol ? intervals.of(symbol) : {};
      const isEmpty = interval.low && interval.high?.lt(interval.low);
      if (!isEmpty) bounds.set(key, interval);
    }
    return bounds;
  }

  private numbersIn({ shared, configurations }: Component, configuration: number): string[] {
    return [shared, configurations[configuration]!]
      .flatMap((body) => valuesIn(this.setting.model, body))
      .flatMap(([key, { sort }]) => (isNumeric(sort) ? [key] : []));
  }
}
