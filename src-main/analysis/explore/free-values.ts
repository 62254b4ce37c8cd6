import { type Expression, fieldKey, joinPath } from '@core/model/expression';
import { isNeed, type Model, type PortMember } from '@core/model/model';
import { isNumeric } from '@core/model/value-type';
import type { Instance } from '@core/solution/instance';
import type { DecideOptions } from '../consistency/decide';
import { SummaryStore } from '../consistency/summary-store';
import { FixedValues } from './fixed-values';
import { onlyValue, type Range, rangesOf } from './ranges';
import type { Settled } from './settle';
import { Solutions, withinTime } from './solutions';
import { placeAt, valueAt } from './value-at';

const RANGING_MILLISECONDS = 3_000;

/** By path from the root. What has no entry has the one value that the solution shows. */
export type FreeRanges = ReadonlyMap<string, Range>;

/** What the configurations and links of a settled solution leave free in some of its instances. */
export class FreeValues {
  private readonly instances: readonly Instance[];
  private readonly options: DecideOptions;
  private fixed?: FixedValues;

  constructor(
    private readonly settled: Settled,
    paths: readonly string[],
    options: DecideOptions,
  ) {
    this.instances = paths.map((path) => settled.frozen.at(path)!);
    this.options = { ...withinTime(options, RANGING_MILLISECONDS), summaries: new SummaryStore() };
  }

  /** The numeric ones. */
  qualities(): Promise<FreeRanges> {
    return this.values(this.instances.flatMap(qualitiesOf));
  }

  additiveFields(): Promise<FreeRanges> {
    return this.values(this.instances.flatMap(gaugesOf));
  }

  /** What the consumers draw from each additive field. */
  loads(): Promise<FreeRanges> {
    const { frozen } = this.settled;
    const loose = this.instances
      .flatMap(gaugesOf)
      .filter(({ instance, port, field }) =>
        instance
          .linkedTo(port, 'consumers')
          .some((consumer) => !this.isFixed({ ...consumer, key: fieldKey(consumer.key, field) })),
      );
    return this.ranges(frozen.model, loose, ({ instance, key, port, field }) => {
      const { sort } = valueAt(frozen, instance, key);
      return { kind: 'used', sort, port: placeAt(frozen, instance, port), field };
    });
  }

  /** A delegated offer settles at its load; this is what it could be instead. */
  async offers(): Promise<FreeRanges> {
    const { frozen, offering } = this.settled;
    if (offering === frozen.model) return new Map();
    const delegated = this.instances
      .flatMap(gaugesOf)
      .filter(
        ({ instance, port, member }) =>
          !isNeed(member.direction) && instance.linkedTo(port, 'providers').length > 0,
      );
    return this.ranges(offering, delegated, ({ instance, key }) => valueAt(frozen, instance, key));
  }

  private values(subjects: readonly Subject[]): Promise<FreeRanges> {
    const { frozen } = this.settled;
    const loose = subjects.filter((subject) => !this.isFixed(subject));
    return this.ranges(frozen.model, loose, ({ instance, key }) => valueAt(frozen, instance, key));
  }

  private isFixed({ instance, key }: Subject): boolean {
    this.fixed ??= new FixedValues(this.settled.frozen);
    return this.fixed.has(instance, key);
  }

  private async ranges<Asked extends Subject>(
    model: Model,
    subjects: readonly Asked[],
    expressionOf: (subject: Asked) => Expression,
  ): Promise<FreeRanges> {
    const { frozen, openNeeds } = this.settled;
    const solutions = new Solutions(model, frozen.component.name, this.options);
    solutions.add({ kind: 'consistent', solution: frozen, openNeeds });
    const ranges = await rangesOf(solutions, subjects.map(expressionOf));
    const paths = subjects.map(({ instance, key }) => joinPath(instance.path, key));
    return new Map(ranges.flatMap((range, at) => (onlyValue(range) ? [] : [[paths[at]!, range]])));
  }
}

interface Subject {
  readonly instance: Instance;
  readonly key: string;
}

interface Gauge extends Subject {
  readonly member: PortMember;
  readonly port: string;
  readonly field: string;
}

function qualitiesOf(instance: Instance): Subject[] {
  return [...instance.component.members.values()]
    .filter((it) => it.kind === 'value' && it.role === 'quality' && isNumeric(it.type.sort))
    .map(({ name }) => ({ instance, key: name }));
}

function gaugesOf(instance: Instance): Gauge[] {
  return instance
    .ports()
    .flatMap(({ key: port, member }) =>
      [...instance.model.portTypes.get(member.portType)!.fields]
        .filter(([, { ordering }]) => ordering === 'additive')
        .map(([field]) => ({ instance, member, port, field, key: fieldKey(port, field) })),
    );
}
