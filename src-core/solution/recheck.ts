import { type Ends, fieldKey } from '../model/expression';
import { elementKeys, type Statement } from '../model/model';
import { isNumber, isWhole, type Value, ZERO } from '../model/value';
import { compareValues, isEnumeration, type ValueType } from '../model/value-type';
import { Evaluator, linkKey } from './evaluate';
import type { Instance } from './instance';
import type { Witness } from './witness';

export type Recheck =
  | { readonly kind: 'sound'; readonly openNeeds: bigint }
  | { readonly kind: 'faulty'; readonly fault: string };

/** Checks a proposed solution against the meaning of the language, each shared witness once. */
export function recheck(root: Instance): Recheck {
  return new Rechecker().check(root);
}

class Fault extends Error {}

function demand(
  condition: unknown,
  { path, component }: Instance,
  fault: string,
): asserts condition {
  if (!condition) throw new Fault(`in ${path || component.name}, ${fault}`);
}

/** Remembers the witnesses that it has seen, so one serves sound solutions of one model only. */
export class Rechecker {
  private readonly checked = {
    none: new Map<Witness, bigint>(),
    ports: new Map<Witness, bigint>(),
  };
  private readonly wellFormed = new Set<Witness>();

  check(root: Instance): Recheck {
    try {
      const openNeeds = this.openNeedsWithin(root);
      demand(openNeeds === 0n || !root.component.isClosed, root, 'a need is unserved');
      return { kind: 'sound', openNeeds };
    } catch (error) {
      if (error instanceof Fault) return { kind: 'faulty', fault: error.message };
      throw error;
    }
  }

  /** Checks the instance and all below it; its own needs are its parent's to count. */
  private openNeedsWithin(instance: Instance): bigint {
    const { reach, witness } = instance;
    const known = reach === 'inside' ? undefined : this.checked[reach].get(witness);
    if (known !== undefined) return known;
    this.checkShapes(instance);

    const evaluator = new Evaluator(instance);
    checkStatements(instance, evaluator);
    let openNeeds = 0n;
    for (const child of instance.children()) {
      openNeeds += this.openNeedsWithin(child) + BigInt(child.openNeeds().length);
      if (child.reach !== 'none') checkCapacities(child);
    }
    if (witness.links.length > 0) checkCapacities(instance);

    if (reach === 'none') this.checked.none.set(witness, openNeeds);
    if (reach !== 'inside' && !evaluator.hasReadOwnLinks)
      this.checked.ports.set(witness, openNeeds);
    return openNeeds;
  }

  /** Comes first, so that no predicate meets a value that is missing or of the wrong sort. */
  private checkShapes(instance: Instance): void {
    if (this.wellFormed.has(instance.witness)) return;
    this.wellFormed.add(instance.witness);
    checkShape(instance);
    for (const [key, child] of instance.witness.children) {
      if (!this.wellFormed.has(child)) this.checkShapes(instance.child(key)!);
    }
  }
}

function checkShape(instance: Instance): void {
  const { model, witness } = instance;
  demand(instance.configuration, instance, 'no configuration is elected');
  let [values, children] = [0, 0];
  const checkValue = (key: string, type: ValueType): void => {
    demand(isOfType(witness.values.get(key), type), instance, `${key} is not of its type`);
    values++;
  };
  for (const { member, component } of instance.bodies.flatMap((body) => body.declarations)) {
    for (const key of elementKeys(member)) {
      if (member.kind === 'value') checkValue(key, member.type);
      else if (member.kind === 'port') {
        model.portTypes
          .get(member.portType)!
          .fields.forEach((type, field) => checkValue(fieldKey(key, field), type));
      } else {
        demand(witness.children.get(key)?.component === component, instance, `${key} is missing`);
        children++;
      }
    }
  }
  const hasNoExtras = values === witness.values.size && children === witness.children.size;
  demand(hasNoExtras, instance, 'an absent member is present');
}

export function isOfType(value: Value | undefined, { sort, range }: ValueType): boolean {
  if (isEnumeration(sort)) return sort.literals.includes(value as string);
  if (!isNumber(value)) return typeof value === sort;
  const isInRange = !range || (value.gte(range.low) && value.lte(range.high));
  return sort === 'real' || (sort === 'integer' && isWhole(value) && isInRange);
}

function checkStatements(instance: Instance, evaluator: Evaluator): void {
  const allowed = new Set<string>();
  const check = ({ predicate, owner, links }: Statement): void => {
    demand(evaluator.holds(predicate), instance, `a statement of ${owner} is false`);
    if (links.length > 0) evaluator.collectAllowedLinks(predicate, allowed);
  };
  for (const body of instance.bodies) body.statements.forEach(check);
  for (const { key, member } of instance.ports()) {
    evaluator.port = key;
    instance.model.portTypes.get(member.portType)!.statements.forEach(check);
  }
  for (const link of instance.witness.links) {
    demand(allowed.has(linkKey(link)), instance, 'a link is made that no statement allows');
    checkLink(instance, link);
  }
}

function checkLink(instance: Instance, link: Ends): void {
  const [consumer, provider] = [link.consumer, link.provider].map(({ steps, member, key }) => {
    const owner = instance.follow(steps);
    const isDeclared = owner?.bodies.some((body) =>
      body.declarations.some((it) => it.member.name === member),
    );
    demand(owner && isDeclared, instance, `a link ends on the absent port ${key}`);
    return (field: string): Value => owner.witness.values.get(fieldKey(key, field))!;
  });
  for (const [field, { ordering, sort }] of instance.model.portTypes.get(link.portType)!.fields) {
    const enumeration = isEnumeration(sort) ? sort : undefined;
    const isMet =
      ordering === 'additive'
        ? compareValues(consumer!(field), '>=', ZERO)
        : compareValues(consumer!(field), ordering, provider!(field), enumeration);
    demand(isMet, instance, `a link to ${link.provider.key} is not met`);
  }
}

function checkCapacities(instance: Instance): void {
  for (const { key, member } of instance.ports()) {
    for (const [field, { ordering }] of instance.model.portTypes.get(member.portType)!.fields) {
      if (ordering !== 'additive' || instance.linkedTo(key, 'consumers').length === 0) continue;
      const offered = instance.witness.values.get(fieldKey(key, field))!;
      demand(
        compareValues(instance.load(key, field), '<=', offered),
        instance,
        `${key} is overdrawn`,
      );
    }
  }
}
