import type { Expression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import type { Instance, PortOf } from '@core/solution/instance';
import type { DecideOptions } from '../consistency/decide';
import { SummaryStore } from '../consistency/summary-store';
import { typeAt } from '../consistency/type-at';
import { FixedValues } from './fixed-values';
import { EXAMPLE, type Freedom, freedomsOf } from './freedom';
import type { Settled } from './settle';
import { type RefiningOptions, Solutions, withinTime } from './solutions';
import { headroomOf, isAdditive, loadOf, suppliesOf, type Supply } from './supplies';
import { memberOf, pathFromRoot, valueAt } from './value-at';

const RANGING_MILLISECONDS = 3_000;
/** Past this many loose values that are neither qualities nor gauges, they are only examples. */
const MOST_OTHERS = 24;

/** By path from the root. What has no entry has the one value that the solution shows. */
export type Freedoms = ReadonlyMap<string, Freedom>;

const plainlyFixed = new WeakMap<Settled, FixedValues>();

/** What the configurations and links of a settled solution leave free in some of its instances. */
export class FreeValues {
  private readonly instances: readonly Instance[];
  private readonly options: DecideOptions;
  private readonly solutions = new Map<Model, Solutions>();

  constructor(
    private readonly settled: Settled,
    paths: readonly string[],
    options: RefiningOptions,
  ) {
    this.instances = paths.map((path) => settled.frozen.at(path)!);
    this.options = {
      ...withinTime(options, options.milliseconds ?? RANGING_MILLISECONDS),
      summaries: new SummaryStore(),
    };
  }

  qualities(): Promise<Freedoms> {
    return this.values(this.instances.flatMap(valuesOf).filter(isQuality));
  }

  /** Every property and port field; qualities and gauges come first, in case time runs out. */
  async all(): Promise<Freedoms> {
    const loose = this.instances.flatMap(valuesOf).filter((it) => !this.isFixed(it));
    const isForemost = (value: PortOf): boolean => isQuality(value) || isGauge(value);
    const foremost = await this.values(loose.filter(isForemost));
    const others = loose.filter((it) => !isForemost(it));
    const rest =
      others.length <= MOST_OTHERS
        ? await this.values(others)
        : others.map((it) => [pathFromRoot(it), EXAMPLE] as const);
    return new Map([...foremost, ...rest]);
  }

  /** The subjects are in the frozen solution. */
  values(subjects: readonly PortOf[]): Promise<Freedoms> {
    const { frozen } = this.settled;
    const loose = subjects.filter((subject) => !this.isFixed(subject));
    return this.freedoms(frozen.model, loose, ({ instance, key }) =>
      valueAt(frozen, instance, key),
    );
  }

  supplies(): Supply[] {
    return this.instances.flatMap(suppliesOf);
  }

  /** What the consumers draw. */
  loads(supplies = this.supplies().filter(isAdditive)): Promise<Freedoms> {
    const { frozen } = this.settled;
    const loose = supplies.filter(({ consumers }) => !consumers.every((it) => this.isFixed(it)));
    return this.freedoms(frozen.model, loose, (supply) => loadOf(frozen, supply));
  }

  /** A delegated offer settles at its load; this is what it could be instead. */
  async capacities(supplies = this.supplies()): Promise<Freedoms> {
    const { frozen, offering } = this.settled;
    if (offering === frozen.model) return new Map();
    const delegated = supplies.filter((it) => it.isDelegatedOffer && isAdditive(it));
    return this.freedoms(offering, delegated, ({ instance, key }) =>
      valueAt(frozen, instance, key),
    );
  }

  /** What is left for a further consumer. */
  headrooms(supplies: readonly Supply[]): Promise<Freedoms> {
    const { frozen } = this.settled;
    const loose = supplies.filter((it) => ![it, ...it.consumers].every((one) => this.isFixed(one)));
    return this.freedoms(frozen.model, loose, (supply) => headroomOf(frozen, supply));
  }

  private isFixed({ instance, key }: PortOf): boolean {
    const { settled } = this;
    if (!plainlyFixed.has(settled)) plainlyFixed.set(settled, new FixedValues(settled.frozen));
    return plainlyFixed.get(settled)!.has(instance, key);
  }

  private async freedoms<Subject extends PortOf>(
    model: Model,
    subjects: readonly Subject[],
    expressionOf: (subject: Subject) => Expression,
  ): Promise<Freedoms> {
    if (subjects.length === 0) return new Map();
    const found = await freedomsOf(this.solutionsOf(model), subjects.map(expressionOf));
    return new Map(found.flatMap((it, at) => (it ? [[pathFromRoot(subjects[at]!), it]] : [])));
  }

  private solutionsOf(model: Model): Solutions {
    if (!this.solutions.has(model)) {
      const { frozen, openNeeds } = this.settled;
      const solutions = new Solutions(model, frozen.component.name, this.options);
      solutions.add({ kind: 'consistent', solution: frozen, openNeeds });
      this.solutions.set(model, solutions);
    }
    return this.solutions.get(model)!;
  }
}

function valuesOf(instance: Instance): PortOf[] {
  return [...instance.witness.values.keys()].map((key) => ({ instance, key }));
}

function isQuality({ instance, key }: PortOf): boolean {
  const member = instance.component.members.get(key);
  return member?.kind === 'value' && member.role === 'quality';
}

function isGauge({ instance, key }: PortOf): boolean {
  const { model, component } = instance;
  return typeAt(model, component, memberOf(instance, key), key).ordering === 'additive';
}
