import Fraction from 'fraction.js';
import type { InstanceState, NamedValues, ShownValue, SolutionLevel } from '../contract/solution';
import { elementKey, fieldKey, joinPath, pathOf } from '../model/expression';
import { isPresentIn } from '../model/model';
import type { Block, Port, Wire } from './diagram';
import { groupBy } from '../group-by';

export type Entry = readonly [name: string, value: ShownValue];

export interface Load {
  readonly used: ShownValue;
  readonly offered: ShownValue;
  /** From 0 to 1. */
  readonly share: number;
}

const NUMBER = /^-?\d+([./]\d+)?$/;
const ZERO = { text: '0', exact: '0' };

/** A solution as it bears on one diagram. What a stack's elements differ in is given as a range. */
export class Reading {
  private readonly children: ReadonlyMap<string, InstanceState>;
  private readonly elements: ReadonlyMap<string, (readonly [string, InstanceState])[]>;
  private readonly made: ReadonlySet<string>;

  constructor(
    readonly level: SolutionLevel,
    /** For an instance below the children, by its path from the level. */
    private readonly deeper: (path: string) => InstanceState | undefined = () => undefined,
    /** Whether the configuration of a child is pinned. */
    private readonly hasPin: (step: string) => boolean = () => false,
  ) {
    this.children = new Map(level.children);
    this.elements = groupBy(level.children, ([step]) => step.replace(/\[.*/, ''));
    this.made = new Set(level.links.map(({ provider, consumer }) => `${provider}>${consumer}`));
  }

  /** One for each present instance that the block stands for. */
  statesOf({ id, count, type }: Block): InstanceState[] {
    const states =
      count === undefined ? [this.children.get(id)] : this.elements.get(id)?.map(([, one]) => one);
    return (states ?? []).filter((state): state is InstanceState => state?.component === type);
  }

  /** The elected configurations, the most frequent first. */
  electedIn(block: Block): [name: string, times: number][] {
    return [...groupBy(this.statesOf(block), ({ configuration }) => configuration)]
      .map(([name, states]): [string, number] => [name, states.length])
      .sort((a, b) => b[1] - a[1]);
  }

  /** Of a stack, whether any element is. */
  isPinned({ id, count }: Block): boolean {
    const steps = count === undefined ? [id] : (this.elements.get(id) ?? []).map(([step]) => step);
    return steps.some(this.hasPin);
  }

  valueIn(block: Block, key: string): ShownValue | undefined {
    return summarise(this.statesOf(block).map(({ values }) => lookUp(values, key)));
  }

  /** Of a stack, that of its fullest element. */
  loadOn(block: Block, key: string): Load | undefined {
    const loads = this.statesOf(block).flatMap(({ values, loads, capacities = [] }) => {
      const offered = lookUp(capacities, key) ?? lookUp(values, key);
      const used = lookUp(loads, key) ?? ZERO;
      return offered ? [{ used, offered, share: shareOf(used, offered) }] : [];
    });
    return loads.sort((a, b) => b.share - a.share)[0];
  }

  isAbsent(port: Port, block: Block | undefined): boolean {
    if (!block?.component || port.below !== '') return false;
    const names = block.component.configurations.map(({ name }) => name);
    return !this.statesOf(block).some(({ configuration }) =>
      isPresentIn(port.member.presence, names.indexOf(configuration)),
    );
  }

  isUnserved(port: Port, block: Block | undefined): boolean {
    if (!block || port.below !== '') return false;
    const key = elementKey(port.item.name, port.item.index);
    return this.statesOf(block).some(({ openNeeds }) =>
      openNeeds.some((need) => need === key || need.startsWith(`${key}[`)),
    );
  }

  valuesAt(port: Port, block: Block | undefined): Entry[] {
    const owners = !block
      ? [this.level]
      : port.below === ''
        ? this.statesOf(block)
        : [this.stateAt(joinPath(block.id, port.below))];
    const key = elementKey(port.item.name, port.item.index);
    return entriesOf(
      port,
      owners.map((state) => ({ state, key })),
    );
  }

  madeLinks({ links }: Wire): Wire['links'] {
    return links.filter(({ link }) =>
      this.made.has(`${pathOf(link.provider)}>${pathOf(link.consumer)}`),
    );
  }

  /** What the consumer gets. */
  valuesOn(wire: Wire, consumer: Port): Entry[] {
    const ends = this.madeLinks(wire).map(({ link: { consumer: place } }) => ({
      state: this.stateAt(pathOf({ steps: place.steps, key: '' })),
      key: place.key,
    }));
    return entriesOf(consumer, ends);
  }

  private stateAt(path: string): InstanceState | undefined {
    if (path === '') return this.level;
    return path.includes('.') ? this.deeper(path) : this.children.get(path);
  }
}

function entriesOf(
  { type }: Port,
  ends: readonly { state?: InstanceState; key: string }[],
): Entry[] {
  const fields = [...(type?.fields ?? [])].sort(
    ([, a], [, b]) => +(b.ordering === 'additive') - +(a.ordering === 'additive'),
  );
  return fields.flatMap(([field]) => {
    const value = summarise(
      ends.map(({ state, key }) => state && lookUp(state.values, fieldKey(key, field))),
    );
    return value ? [[field, value] as const] : [];
  });
}

const indexes = new WeakMap<NamedValues, Map<string, ShownValue>>();

function lookUp(values: NamedValues, name: string): ShownValue | undefined {
  if (!indexes.has(values)) indexes.set(values, new Map(values));
  return indexes.get(values)!.get(name);
}

function summarise(values: readonly (ShownValue | undefined)[]): ShownValue | undefined {
  const distinct = [...new Map(values.flatMap((one) => (one ? [[one.exact, one]] : []))).values()];
  if (distinct.length <= 1) return distinct[0];
  const areNumbers = distinct.every(({ exact }) => NUMBER.test(exact));
  if (areNumbers) distinct.sort((a, b) => new Fraction(a.exact).compare(b.exact));
  const shown = areNumbers ? [distinct[0]!, distinct.at(-1)!] : distinct;
  const join = (part: keyof ShownValue): string =>
    shown.map((one) => one[part]).join(areNumbers ? ' to ' : ', ');
  return { text: join('text'), exact: join('exact') };
}

/** Where either is free, the share that is certainly used. */
export function shareOf(used: ShownValue, offered: ShownValue): number {
  const [least, most] = [used.free?.min ?? used.exact, offered.free?.max ?? offered.exact];
  if (!NUMBER.test(least) || !NUMBER.test(most)) return 0;
  const supply = new Fraction(most);
  if (supply.lte(0)) return 0;
  return Math.max(0, Math.min(1, new Fraction(least).div(supply).round(4).valueOf()));
}
