import { partsOf } from '@core/model/containment';
import type { Model } from '@core/model/model';
import type { Problem } from './encoding';
import { carried, type Lore } from './knowledge';
import type { Finding } from './search';

/** By component. */
interface Stock {
  readonly summaries: Map<string, Finding>;
  readonly lore: Map<string, Lore>;
}

/** Carries summaries from one decision to the next, for the components that have not changed. */
export class SummaryStore {
  private last?: { model: Model; context: string } & Stock;

  /** By component, the configuration that its last summary elected; an edit seldom changes that. */
  readonly favourites = new Map<string, number>();

  /** By component, what was written out when it was last found infeasible; a conflict starts there. */
  readonly refutations = new Map<string, Problem>();

  /** For work on other models, which should leave this store as it is. */
  copy(): SummaryStore {
    const copy = new SummaryStore();
    copy.last = this.last;
    this.favourites.forEach((index, name) => copy.favourites.set(name, index));
    this.refutations.forEach((problem, name) => copy.refutations.set(name, problem));
    return copy;
  }

  /** `context` holds all else that a summary depends on. The caller adds to the result. */
  for(model: Model, context: string): Stock {
    const { last } = this;
    const stock: Stock = { summaries: new Map(), lore: new Map() };
    this.last = { model, context, ...stock };
    if (last?.context !== context) return stock;
    if ([...model.portTypes].some(([name, type]) => last.model.portTypes.get(name) !== type))
      return stock;

    const verdicts = new Map<string, boolean>();
    const isUnchanged = (name: string): boolean => {
      if (!verdicts.has(name)) {
        const component = model.components.get(name);
        const isSame = !!component && component === last.model.components.get(name);
        verdicts.set(name, isSame && [...partsOf(component).keys()].every(isUnchanged));
      }
      return verdicts.get(name)!;
    };
    for (const [name, summary] of last.summaries) {
      if (summary.kind !== 'unknown' && isUnchanged(name)) stock.summaries.set(name, summary);
    }
    for (const [name, lore] of last.lore)
      if (isUnchanged(name)) stock.lore.set(name, carried(lore));
    return stock;
  }
}
