import { groupBy } from '../group-by';
import type { Gesture } from '../edits/gesture';
import type { Site } from '../edits/item';
import { readEnd } from '../edits/link-ends';
import { planEdit } from '../edits/plan-edit';
import { orRefusal } from '../edits/refusal';
import type { Compilation } from '../model/compile';
import type { Diagnostic } from '../model/diagnostic';
import type { LinkExpression } from '../model/expression';
import { type Component, locate } from '../model/model';
import { listed } from '../text/listed';
import { withoutIndices } from './slots';
import { type PlannedFix, warning } from './warning';
import { endPath, fansOf, type Wire } from './wiring';

/** Each is a gesture of its own, planned on a compiled text. */
const MOST_CHOICES = 16;

export function* severalProviders(
  compilation: Compilation,
  components: readonly Component[],
): Generator<Diagnostic> {
  const { model } = compilation;
  const additive = new Set(
    [...model.portTypes.values()]
      .filter(({ fields }) => [...fields.values()].some(({ ordering }) => ordering === 'additive'))
      .map(({ name }) => name),
  );
  const counts = (link: LinkExpression): boolean => !link.isChoice && additive.has(link.portType);
  for (const component of additive.size > 0 ? components : []) {
    const fans = fansOf(model, component, 'consumer', counts);
    for (const [from, alike] of groupBy(fans, (fan) => fan.at(-1)!.link.span.from)) {
      const fan = alike[0]!;
      const providers = listed(fan.map((wire) => endPath(wire, 'provider')));
      const message = `${endPath(fan[0]!, 'consumer')} always runs on ${providers}. That does not pool them: each must cover all that it needs.`;
      const place = locate(model, component.name, { from, to: fan.at(-1)!.link.span.to });
      yield warning('several-providers', message, place, fixOf(compilation, alike));
    }
  }
}

function fixOf(compilation: Compilation, fans: readonly Wire[][]): PlannedFix {
  const planned = (title: string, removed: Wire[], ...ways: Gesture[][]): PlannedFix => ({
    title,
    plan() {
      const removal: Gesture = { kind: 'delete', items: removed.map(({ item }) => item) };
      for (const added of ways) {
        const plan = planEdit(compilation, [removal, ...added]);
        if ('edits' in plan) return plan.edits;
      }
      return [];
    },
  });
  const wires = fans.flat();
  const { component, configuration } = wires[0]!.item;
  const site = { component, configuration };
  const isOneBody = wires.every(({ path, item }) => !path && item.configuration === configuration);
  const choices = isOneBody ? choicesFor(compilation, site, fans) : [];
  if (choices.length > 0 && choices.length <= MOST_CHOICES)
    return planned(
      'Let the solver choose one',
      wires,
      choices,
      fans.map((fan) => spelledOut(site, fan)),
    );
  const others = fans.flatMap((fan) => fan.slice(1));
  return planned(`Keep only ${endPath(wires[0]!, 'provider')}`, others, []);
}

function choicesFor(compilation: Compilation, site: Site, fans: readonly Wire[][]): Gesture[] {
  const providersOf = (fan: Wire[]): string[] => fan.map((wire) => endPath(wire, 'provider'));
  return [...groupBy(fans, (fan) => providersOf(fan).join()).values()].flatMap((alike) => {
    const providers = asArrays(compilation, site, providersOf(alike[0]!));
    const consumers = alike.map(([first]) => endPath(first!, 'consumer'));
    return asArrays(compilation, site, consumers).flatMap((from) =>
      providers.map((to): Gesture => ({ kind: 'connect', ...site, from, to, isChoice: true })),
    );
  });
}

/** For where a wire could not be drawn, as when another choice has the same link. */
function spelledOut(site: Site, fan: readonly Wire[]): Gesture {
  const links = fan.map(
    (wire) => `${endPath(wire, 'consumer')} runs on ${endPath(wire, 'provider')}`,
  );
  return { kind: 'add-constraint', ...site, text: `any [${links.join(', ')}]` };
}

/** Names a whole array in place of all its elements. */
function asArrays(compilation: Compilation, site: Site, ports: readonly string[]): string[] {
  return [...groupBy(ports, withoutIndices)].flatMap(([array, elements]) => {
    const end = orRefusal(() => readEnd(compilation, site, array));
    return 'elements' in end && end.elements.length === elements.length ? [array] : elements;
  });
}
