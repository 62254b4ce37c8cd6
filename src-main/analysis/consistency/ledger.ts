import { type Ends, fieldKey, type LinkExpression, type Place } from '@core/model/expression';
import { isNeed, type Model, type PortMember } from '@core/model/model';
import { isEnumeration } from '@core/model/value-type';
import type { Script } from '../../smt/script';
import {
  add,
  and,
  compare,
  equal,
  FALSE,
  implies,
  ite,
  not,
  or,
  type Term,
  ZERO,
} from '../../smt/term';
import type { EncodedInstance } from './encoded-instance';
import { pooledCapacity } from './pooled-capacity';
import type { Reaches } from './reach';
import type { ValueCodes } from './value-codes';

export interface Port {
  readonly owner: EncodedInstance;
  readonly member: PortMember;
  readonly key: string;
  /** Where it is the provider: for each consumer, the guards under which the two are linked. */
  readonly consumers: Map<Port, Term[]>;
  readonly servedWhen: Term[];
  /** The symbols for `used`, by field. */
  readonly loads: Map<string, Term>;
}

/** The links that may be made between the ports of one type, which has additive `fields`. */
export interface Mapping {
  readonly fields: readonly string[];
  /** For each of its providers, whether the two are linked. */
  readonly consumers: ReadonlyMap<Port, ReadonlyMap<Port, Term>>;
}

export interface PossibleLink {
  readonly link: LinkExpression;
  readonly guard: Term;
}

/**
 * Collects the links of a whole encoding, since loads and needs depend on all of them. Where
 * something that is not written out could add a link, what it would change is left free.
 */
export class Ledger {
  readonly linksOf = new Map<EncodedInstance, PossibleLink[]>();
  /** Empty unless some link is by choice. */
  readonly mappings: Mapping[] = [];
  private readonly ports = new Map<EncodedInstance, Map<string, Port>>();
  private readonly questions: { consumer: Port; provider: Port; answer: Term }[] = [];
  private readonly choices = new Set<Term[]>();
  /** Says that no link comes from outside the root; absent if none would matter. */
  isolation?: Term;

  constructor(
    private readonly model: Model,
    private readonly script: Script,
    private readonly codes: ValueCodes,
    private readonly reaches: Reaches,
    /** Whether the root stands for any instance of its component, with unknown surroundings. */
    private readonly hasOutside: boolean,
  ) {}

  make(instance: EncodedInstance, link: LinkExpression, guard: Term): void {
    const [consumer, provider] = this.endsOf(instance, link);
    const demands = [...this.model.portTypes.get(link.portType)!.fields].map(
      ([field, { ordering, sort }]) => {
        const wanted = this.field(consumer, field);
        if (ordering === 'additive') return compare(ZERO, '<=', wanted);
        return this.codes.compare(
          wanted,
          ordering,
          this.field(provider, field),
          isEnumeration(sort) ? sort : undefined,
        );
      },
    );
    this.script.assert(implies(guard, and(demands)));

    const guards = provider.consumers.get(consumer) ?? [];
    guards.push(guard);
    provider.consumers.set(consumer, guards);
    consumer.servedWhen.push(guard);
    if (link.isChoice) this.choices.add(guards);
    if (!this.linksOf.has(instance)) this.linksOf.set(instance, []);
    this.linksOf.get(instance)!.push({ link, guard: this.script.want(guard) });
  }

  used(instance: EncodedInstance, place: Place, field: string): Term {
    const port = this.port(instance, place);
    if (!port.loads.has(field)) {
      const label = (): string => `used(${port.owner.label(fieldKey(port.key, field))()})`;
      port.loads.set(field, this.script.declare(this.field(port, field).sort, label));
    }
    return port.loads.get(field)!;
  }

  linked(instance: EncodedInstance, ends: Ends): Term {
    const [consumer, provider] = this.endsOf(instance, ends);
    const answer = this.script.declare('Bool', instance.label('#linked'));
    this.questions.push({ consumer, provider, answer });
    return answer;
  }

  /** To be called after every link has been made, like `close`. */
  requireServed(instance: EncodedInstance, place: Place): void {
    const port = this.port(instance, place);
    const served = or([...port.servedWhen, this.mayGainLinksFromAbove(port)]);
    this.script.assert(implies(instance.memberPresence(place.member), served));
  }

  close(): void {
    for (const ports of this.ports.values()) ports.forEach((port) => this.balance(port));
    if (this.choices.size > 0) this.pool();
    for (const { consumer, provider, answer } of this.questions) {
      const made = or(provider.consumers.get(consumer) ?? []);
      // A stub's own statements cannot link it to anything outside it.
      const makers = [consumer, provider].map(({ owner }) =>
        this.anyOtherFrom(owner.plan ? owner : owner.parent),
      );
      this.script.assert(and([implies(made, answer), implies(answer, or([made, ...makers]))]));
    }
  }

  /** For each pair that some statement links by choice, the guards that link it. */
  choicePairs(): readonly (readonly Term[])[] {
    return [...this.choices];
  }

  private balance(port: Port): void {
    const { script } = this;
    const additive = this.additiveFields(port.member.portType);
    if (additive.length === 0 || port.consumers.size + port.loads.size === 0) return;
    const draws = [...port.consumers].map(([consumer, guards]) => ({ consumer, made: or(guards) }));
    const isDrawnOn = or(draws.map(({ made }) => made));
    for (const field of additive) {
      const total = add(
        draws.map(({ consumer, made }) => ite(made, this.field(consumer, field), ZERO)),
      );
      const load = port.loads.get(field);
      if (load) {
        const mayGrow = isNeed(port.member.direction)
          ? port.owner.other
          : this.mayGainLinksFromAbove(port);
        script.assert(
          mayGrow === FALSE
            ? equal(load, total)
            : ite(mayGrow, compare(total, '<=', load), equal(load, total)),
        );
      }
      script.assert(implies(isDrawnOn, compare(load ?? total, '<=', this.field(port, field))));
    }
  }

  private pool(): void {
    const byType = new Map<string, Map<Port, Map<Port, Term>>>();
    for (const provider of [...this.ports.values()].flatMap((ports) => [...ports.values()])) {
      const { portType } = provider.member;
      const consumers = byType.get(portType) ?? new Map<Port, Map<Port, Term>>();
      byType.set(portType, consumers);
      for (const [consumer, guards] of provider.consumers) {
        consumers.set(consumer, (consumers.get(consumer) ?? new Map()).set(provider, or(guards)));
      }
    }
    for (const [portType, consumers] of byType) {
      const fields = this.additiveFields(portType);
      if (fields.length > 0) this.mappings.push({ fields, consumers });
      for (const field of fields) {
        const draws = [...consumers].map(([port, links]) => ({
          amount: this.field(port, field),
          links,
        }));
        const supplyOf = (port: Port): Term =>
          ite(port.owner.memberPresence(port.member.name), this.field(port, field), ZERO);
        this.script.assert(pooledCapacity(draws, supplyOf));
      }
    }
  }

  private additiveFields(portType: string): string[] {
    const { fields } = this.model.portTypes.get(portType)!;
    return [...fields].flatMap(([field, { ordering }]) => (ordering === 'additive' ? [field] : []));
  }

  private mayGainLinksFromAbove({ owner, member }: Port): Term {
    const { parent } = owner;
    if (!parent || this.reaches.isLinkedFromAfar(owner.component.name, member.name))
      return this.anyOtherFrom(parent);
    return parent.other;
  }

  /** Whether this instance or one above it may be in a configuration that is not written out. */
  private anyOtherFrom(start: EncodedInstance | undefined): Term {
    const others: Term[] = [];
    for (let instance = start; instance; instance = instance.parent) others.push(instance.other);
    if (this.hasOutside) {
      this.isolation ??= this.script.declare('Bool', () => '#isolated');
      others.push(not(this.isolation));
    }
    return or(others);
  }

  private endsOf(instance: EncodedInstance, { consumer, provider }: Ends): [Port, Port] {
    return [this.port(instance, consumer), this.port(instance, provider)];
  }

  private port(instance: EncodedInstance, { steps, member: name, key }: Place): Port {
    const owner = instance.follow(steps);
    if (!this.ports.has(owner)) this.ports.set(owner, new Map());
    const ports = this.ports.get(owner)!;
    if (!ports.has(key)) {
      const member = owner.component.members.get(name) as PortMember;
      ports.set(key, {
        owner,
        member,
        key,
        consumers: new Map(),
        servedWhen: [],
        loads: new Map(),
      });
    }
    return ports.get(key)!;
  }

  private field({ owner, member, key }: Port, field: string): Term {
    return owner.value(
      fieldKey(key, field),
      this.model.portTypes.get(member.portType)!.fields.get(field)!,
    );
  }
}
