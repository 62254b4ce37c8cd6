import { fieldKey, type Place } from '../model/expression';
import { type Component, elementKeys, type Model } from '../model/model';
import { definedValuesOf, type OpenValue } from './defined-values';
import { equationsIn } from './equations';
import { holderOf, slotAt, slotId, withoutIndices } from './slots';
import { perComponent } from './warning';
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

/** `components` are as `componentsUnder` gives them: each after all that hold it. */
export function* undeterminedIn(
  model: Model,
  components: readonly Component[],
): Generator<Undetermined> {
  const surroundings = new Surroundings(model, components);
  for (const component of components) {
    surroundings.learn(component);
    for (const open of definedValuesOf(model, component).open) {
      const key = fieldKey(open.member.name, open.field);
      const slot = slotId(component.name, key);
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
  /** By provider's slot, for plain fields. */
  private readonly consumers = new Map<string, EqualEnds[]>();
  private readonly learnt = new Set<Component>();

  constructor(
    private readonly model: Model,
    private readonly components: readonly Component[],
  ) {}

  /** One at a time, since the first warnings of a large model need only a few. */
  learn(component: Component): void {
    if (this.learnt.has(component)) return;
    this.learnt.add(component);
    for (const value of definedValuesOf(this.model, component).defined) {
      this.defined.add(slotAt(component.name, value));
      if (value.steps.length > 0) this.definedByHolder.add(useId(component.name, value));
    }
    for (const ends of equalEndsOf(this.model, component)) {
      if (!this.consumers.has(ends.provider)) this.consumers.set(ends.provider, []);
      this.consumers.get(ends.provider)!.push(ends);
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
    const reached = new Set([slot]);
    for (const provider of reached) {
      for (const { consumer, holder } of this.consumers.get(provider) ?? []) {
        this.learn(this.model.components.get(holder)!);
        if (this.defined.has(consumer)) return true;
        reached.add(consumer);
      }
    }
    return false;
  }
}

interface EqualEnds {
  readonly provider: string;
  readonly consumer: string;
  /** The component that has the consumer. */
  readonly holder: string;
}

const equalEndsOf = perComponent((model: Model, component): EqualEnds[] =>
  wiresOf(model, component).flatMap(({ link }) =>
    [...model.portTypes.get(link.portType)!.fields]
      .filter(([, { ordering }]) => ordering === '=')
      .map(([field]) => ({
        provider: slotAt(component.name, link.provider, field),
        consumer: slotAt(component.name, link.consumer, field),
        holder: holderOf(component.name, link.consumer),
      })),
  ),
);

function useId(owner: string, { steps, key }: Pick<Place, 'steps' | 'key'>): string {
  const { key: element, component } = steps.at(-1)!;
  const holder = holderOf(owner, { steps: steps.slice(0, -1) });
  return `${holder} ${element} ${component} ${withoutIndices(key)}`;
}
