import { groupBy } from '../diagram/group-by';
import { fieldKey, type Place } from '../model/expression';
import { type Component, elementKeys, type Model } from '../model/model';
import { definedValuesOf, type OpenValue } from './defined-values';
import { equationsIn } from './equations';
import { holderOf, slotAt, slotId, withoutIndices } from './slots';
import { wiresOf } from './wiring';

/** A quality or an offered field that no equation or link defines. */
export interface Undetermined extends OpenValue {
  readonly component: Component;
  readonly slot: string;
  /** Where the holders of some instances define it: the other instances. */
  readonly forgotten?: readonly Use[];
}

export interface Use {
  readonly holder: string;
  readonly member: string;
  readonly key: string;
}

/** `components` must be closed under containment. */
export function* undeterminedIn(
  model: Model,
  components: readonly Component[],
): Generator<Undetermined> {
  let surroundings: Surroundings | undefined;
  for (const component of components) {
    for (const open of definedValuesOf(model, component).open) {
      const key = fieldKey(open.member.name, open.field);
      const slot = slotId(component.name, key);
      surroundings ??= new Surroundings(model, components);
      if (isDefinedByType(model, open) || surroundings.isSetByConsumer(slot)) continue;
      if (!surroundings.defined.has(slot)) {
        yield { ...open, component, slot };
        continue;
      }
      const { uses, forgotten } = surroundings.usesOf(component, key);
      const isPartly = forgotten.length < uses;
      if (forgotten.length > 0 || uses === 0)
        yield { ...open, component, slot, forgotten: isPartly ? forgotten : undefined };
    }
  }
}

function isDefinedByType({ portTypes }: Model, { member, field }: OpenValue): boolean {
  const statements = member.kind === 'port' ? portTypes.get(member.portType)!.statements : [];
  return statements
    .flatMap(({ predicate }) => equationsIn(predicate))
    .some(({ subjects: [subject] }) => subject?.kind === 'field' && subject.field === field);
}

/** What the rest of the model does about a component's values. */
class Surroundings {
  /** The slots that some equation defines. */
  readonly defined = new Set<string>();
  private readonly definedByHolder = new Set<string>();
  private consumers?: Map<string, { consumer: string }[]>;

  constructor(
    private readonly model: Model,
    private readonly components: readonly Component[],
  ) {
    for (const component of components) {
      for (const value of definedValuesOf(model, component).defined) {
        this.defined.add(slotAt(component.name, value));
        if (value.steps.length > 0) this.definedByHolder.add(useId(component.name, value));
      }
    }
  }

  usesOf({ name }: Component, key: string): { uses: number; forgotten: Use[] } {
    const uses = this.components.flatMap(({ name: holder, members }) =>
      [...members.values()]
        .filter((member) => member.kind === 'subcomponent' && member.alternatives.has(name))
        .flatMap((member) =>
          elementKeys(member).map((element) => ({ holder, member: member.name, key: element })),
        ),
    );
    const isDefined = (use: Use): boolean =>
      this.definedByHolder.has(useId(use.holder, { steps: [{ ...use, component: name }], key }));
    return { uses: uses.length, forgotten: uses.filter((use) => !isDefined(use)) };
  }

  /** A plain field is equal at both ends of a link, so either end may define it. */
  isSetByConsumer(slot: string): boolean {
    this.consumers ??= groupBy(this.equalEnds(), ({ provider }) => provider);
    const reached = new Set([slot]);
    for (const provider of reached) {
      for (const { consumer } of this.consumers.get(provider) ?? []) {
        if (this.defined.has(consumer)) return true;
        reached.add(consumer);
      }
    }
    return false;
  }

  private *equalEnds(): Generator<{ consumer: string; provider: string }> {
    for (const component of this.components) {
      for (const { link } of wiresOf(this.model, component)) {
        for (const [field, { ordering }] of this.model.portTypes.get(link.portType)!.fields) {
          if (ordering !== '=') continue;
          const consumer = slotAt(component.name, link.consumer, field);
          yield { consumer, provider: slotAt(component.name, link.provider, field) };
        }
      }
    }
  }
}

function useId(owner: string, { steps, key }: Pick<Place, 'steps' | 'key'>): string {
  const { key: element, component } = steps.at(-1)!;
  const holder = holderOf(owner, { steps: steps.slice(0, -1) });
  return `${holder} ${element} ${component} ${withoutIndices(key)}`;
}
