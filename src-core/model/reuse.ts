import type { Steps } from '../steps';
import type { Definitions, NamedDeclaration } from './definitions';
import { type ComponentOutline, type Slot, variesAs } from './outline';
import { exactText } from './value';
import { orderText, sortText, typeText } from './value-type';

interface Entry<Result> {
  readonly result: Result;
  /** The components whose outlines it rests on, with their fingerprints at the time. */
  readonly reads: readonly (readonly [name: string, fingerprint: string])[];
}

/** Keeps the results of one phase for the next compilation, for declarations with no problem. */
export class Reuse<Result> {
  private readonly entries = new Map<NamedDeclaration, Entry<Result>>();
  private readonly fingerprints = new Map<string, string>();
  private readonly globals: string;
  private earlier?: ReadonlyMap<NamedDeclaration, Entry<Result>>;

  constructor(
    private readonly definitions: Definitions,
    previous?: Reuse<Result>,
  ) {
    this.globals = globalFingerprint(definitions);
    if (previous?.globals === this.globals) this.earlier = previous.entries;
  }

  /** `fingerprint` says what must be unchanged of each component that `compute` looks into. */
  *map(
    compute: (syntax: NamedDeclaration) => Result,
    fingerprint: (name: string) => string = (name) => this.fingerprintOf(name),
  ): Steps<Map<string, Result>> {
    const { definitions } = this;
    const results = new Map<string, Result>();
    for (const [name, syntax] of definitions.declarations) {
      let entry = this.earlier?.get(syntax);
      if (!entry?.reads.every(([read, then]) => fingerprint(read) === then)) {
        const reads = (definitions.reads = new Set());
        const result = compute(syntax);
        definitions.reads = undefined;
        entry = { result, reads: [...reads].map((read) => [read, fingerprint(read)]) };
        yield;
      }
      if (!definitions.problems.get(name)?.length) this.entries.set(syntax, entry);
      results.set(name, entry.result);
    }
    this.earlier = undefined;
    return results;
  }

  private fingerprintOf(name: string): string {
    let fingerprint = this.fingerprints.get(name);
    if (fingerprint === undefined) {
      const outline = this.definitions.component(name);
      const inferred = [...(outline?.slots.values() ?? [])].map(
        ({ id }) => this.definitions.inferred.get(id)?.sort,
      );
      fingerprint = outline ? `${shapeOf(outline)}${inferred.join()}` : '';
      this.fingerprints.set(name, fingerprint);
    }
    return fingerprint;
  }
}

const shapes = new WeakMap<ComponentOutline, string>();

function shapeOf(outline: ComponentOutline): string {
  if (!shapes.has(outline)) {
    const members = [...outline.members.values()].map((member) => {
      if (member.kind === 'value')
        return [member.name, member.presence, slotText(outline.slots.get(member.name)!)];
      return member.kind === 'port'
        ? member
        : { ...member, alternatives: [...member.alternatives] };
    });
    const configurations = outline.configurations.map(({ name }) => name);
    const behavior = [outline.locations, [...outline.events]];
    shapes.set(outline, JSON.stringify([members, configurations, [...outline.broken], behavior]));
  }
  return shapes.get(outline)!;
}

function slotText(slot: Slot): string {
  const { declared, declarations } = slot;
  return `${variesAs(slot) ?? ''}${declared ? typeText(declared) : ''}${declarations.some(({ type }) => !type) ? '?' : ''}`;
}

/** Constants, port types and enumerations are few, so any change to them rechecks everything. */
function globalFingerprint(definitions: Definitions): string {
  const parts = [...definitions.declarations].flatMap(([name, { kind }]): unknown[] => {
    if (kind === 'component' || kind === 'system') return [];
    const constant = definitions.constant(name);
    if (constant) return [name, constant.sort, exactText(constant.value)];
    const portType = definitions.portType(name);
    const fields = [...(portType?.fields.values() ?? [])];
    const types = fields.map((slot) => [
      slot.name,
      slotText(slot),
      definitions.inferred.get(slot.id)?.sort,
    ]);
    return [name, kind, types, [...(portType?.broken ?? [])]];
  });
  const enumerations = new Set([...definitions.literals.values()].flat());
  return JSON.stringify([parts, [...enumerations].map((sort) => sortText(sort) + orderText(sort))]);
}
