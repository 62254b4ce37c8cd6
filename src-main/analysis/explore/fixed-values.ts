import { type Expression, fieldKey, visitExpression } from '@core/model/expression';
import { isNeed, type PortMember } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import { Instance, type PortOf } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import { pathFromRoot } from './value-at';

/** Below these, each component is looked at once, by itself. */
const MOST_INSTANCES = 2_000;

/** Once all the `premises` are fixed, so is the `result`. */
interface Rule {
  readonly premises: readonly PortOf[];
  readonly result: PortOf;
}

/**
 * The values of a frozen model that follow from its equations one after the other, found with no
 * solver. Others may be fixed too, for less plain reasons.
 */
export class FixedValues {
  private readonly fixed = new Set<string>();
  private readonly within: ReadonlySet<Instance>;

  constructor(
    top: Instance,
    /** Given when `top` stands for every instance of its component, wherever that is. */
    private readonly alone?: Map<string, FixedValues>,
    private readonly parts = alone ?? new Map<string, FixedValues>(),
  ) {
    this.within = new Set(listInstances(top, alone ? 1 : MOST_INSTANCES).instances);
    this.propagate([...this.within].flatMap((instance) => this.rulesOf(instance)));
  }

  has(instance: Instance, key: string): boolean {
    if (this.fixed.has(pathFromRoot({ instance, key }))) return true;
    if (this.within.has(instance)) return false;
    const { model, witness } = instance;
    if (!this.parts.has(witness.component))
      this.parts.set(witness.component, new FixedValues(new Instance(model, witness), this.parts));
    return this.parts.get(witness.component)!.fixed.has(key);
  }

  private propagate(rules: readonly Rule[]): void {
    const waiting = new Map<string, { open: Set<string>; result: string }[]>();
    const found: string[] = [];
    for (const { premises, result } of rules) {
      const open = new Set(
        premises.filter((it) => !this.has(it.instance, it.key)).map(pathFromRoot),
      );
      if (open.size === 0) found.push(pathFromRoot(result));
      for (const id of open) {
        if (!waiting.has(id)) waiting.set(id, []);
        waiting.get(id)!.push({ open, result: pathFromRoot(result) });
      }
    }
    for (const id of found) {
      this.fixed.add(id);
      for (const { open, result } of waiting.get(id) ?? [])
        if (open.delete(id) && open.size === 0) found.push(result);
    }
  }

  private rulesOf(instance: Instance): Rule[] {
    const { model, witness, component } = instance;
    const own = component.shared.statements.flatMap(({ predicate }) =>
      this.rulesIn(instance, '', predicate, []),
    );
    const ofPorts = instance.ports().flatMap(({ key, member }) => {
      const { statements } = model.portTypes.get(member.portType)!;
      return statements.flatMap(({ predicate }) => this.rulesIn(instance, key, predicate, []));
    });
    const ofLinks = witness.links.flatMap(({ consumer, provider, portType }) =>
      [...model.portTypes.get(portType)!.fields].flatMap(([field, { ordering }]): Rule[] => {
        if (ordering !== '=') return [];
        const [first, second] = [consumer, provider].map(({ steps, key }) => ({
          instance: instance.follow(steps)!,
          key: fieldKey(key, field),
        })) as [PortOf, PortOf];
        return [
          { premises: [first], result: second },
          { premises: [second], result: first },
        ];
      }),
    );
    return [...own, ...ofPorts, ...ofLinks];
  }

  private rulesIn(
    instance: Instance,
    port: string,
    predicate: Expression,
    given: PortOf[],
  ): Rule[] {
    if (predicate.kind === 'all')
      return predicate.operands.flatMap((it) => this.rulesIn(instance, port, it, given));
    if (predicate.kind === 'implies') {
      const evaluator = Object.assign(new Evaluator(instance), { port });
      const read = this.readBy(instance, port, predicate.condition);
      if (!read || !evaluator.holds(predicate.condition)) return [];
      return this.rulesIn(instance, port, predicate.consequence, [...given, ...read]);
    }
    if (predicate.kind !== 'compare' || predicate.comparator !== '=') return [];
    const sides = [predicate.left, predicate.right];
    const reads = sides.map((side) => this.readBy(instance, port, side));
    return sides.flatMap(({ kind }, at) => {
      const premises = reads[1 - at];
      if (!premises || (kind !== 'value' && kind !== 'field')) return [];
      return [{ premises: [...given, ...premises], result: reads[at]![0]! }];
    });
  }

  /** Gives nothing if that depends on the surroundings. */
  private readBy(instance: Instance, port: string, expression: Expression): PortOf[] | undefined {
    const read: PortOf[] = [];
    let isKnown = true;
    visitExpression(expression, (part) => {
      if (part.kind === 'value')
        read.push({ instance: instance.follow(part.steps)!, key: part.key });
      if (part.kind === 'field') read.push({ instance, key: fieldKey(port, part.field) });
      if (part.kind !== 'used') return;
      const owner = instance.follow(part.port.steps)!;
      const { direction } = owner.component.members.get(part.port.member) as PortMember;
      if (this.alone && !isNeed(direction)) isKnown = false;
      for (const consumer of owner.linkedTo(part.port.key, 'consumers'))
        read.push({ ...consumer, key: fieldKey(consumer.key, part.field) });
    });
    return isKnown ? read : undefined;
  }
}
