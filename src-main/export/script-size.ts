import { diagnosticOf } from '@core/model/diagnostic';
import type { Component, Model } from '@core/model/model';
import { treeLimit, TreeSizes } from '@core/model/tree-size';
import { ExportRefusal } from './request';
import type { Subject } from './subject';

export const MOST_MEGABYTES = 350;
/** What a declaration or a term adds to a script, and how often it repeats its instance's path. */
const PER_PART = { characters: 35, paths: 1.2 };

/** Refuses trees that are too large for an exact script, without unfolding them. */
export function requireWritable(subjects: readonly Subject[], mostMegabytes: number): void {
  let [instances, characters] = [0, 0];
  for (const { model, root, component } of subjects) {
    const tooLarge = treeLimit(model, component);
    if (tooLarge) throw new ExportRefusal(tooLarge);

    const sizes = new TreeSizes(model);
    instances += sizes.of(component).instances;
    characters += PER_PART.characters * sizes.of(component).parts;
    characters += PER_PART.paths * pathCharacters(model, component, sizes, new Map());
    if (characters <= mostMegabytes * 1e6) continue;

    const size = `${instances.toLocaleString('en')} instances`;
    const message = `'${root}' unfolds to ${size} and a script of ${excessText(characters, mostMegabytes)}`;
    const origin = model.origins.get(root)!;
    throw new ExportRefusal(diagnosticOf({ code: 'limit', message, from: 0, to: 0 }, origin));
  }
}

export function excessText(characters: number, mostMegabytes: number): string {
  const size = `about ${Math.ceil(characters / 1e6).toLocaleString('en')} MB`;
  const limit = `qrml export writes up to ${MOST_MEGABYTES} MB.`;
  return `${size}. ${mostMegabytes < MOST_MEGABYTES ? `The limit here is ${mostMegabytes} MB; ` : ''}${limit}`;
}

/** The length of the path to each part below the component, summed. */
function pathCharacters(
  model: Model,
  component: Component,
  sizes: TreeSizes,
  known: Map<Component, number>,
): number {
  if (known.has(component)) return known.get(component)!;
  let total = 0;
  for (const member of component.members.values()) {
    if (member.kind !== 'subcomponent' || member.size === 0) continue;
    const step = `${member.name}${member.size ? `[${member.size}]` : ''}.`;
    for (const name of member.alternatives.keys()) {
      const part = model.components.get(name)!;
      const below = pathCharacters(model, part, sizes, known);
      total += (member.size ?? 1) * (below + sizes.of(part).parts * step.length);
    }
  }
  known.set(component, total);
  return total;
}
