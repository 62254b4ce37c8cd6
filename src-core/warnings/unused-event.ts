import type { Compilation } from '../model/compile';
import { componentsUnder } from '../model/containment';
import type { Diagnostic, TextEdit } from '../model/diagnostic';
import type { Dynamics } from '../model/dynamics';
import { type Component, locate, type Model, type Subcomponent } from '../model/model';
import { warning } from './warning';

/** Only below a system, since the interactions of a lone component are still to be written. */
export function* unusedEvents(
  { model }: Compilation,
  components: readonly Component[],
): Generator<Diagnostic> {
  const systems = components.filter(({ isSystem }) => isSystem).map(({ name }) => name);
  const used = componentsUnder(model, systems);
  const named = namedEvents(model, used);
  for (const component of used) {
    for (const { event, isStep, span } of dynamicsOf(component).flatMap(
      ({ behavior }) => behavior?.edges ?? [],
    )) {
      if (isStep || named.has(`${component.name} ${event}`)) continue;
      const place = locate(model, component.name, span);
      const message = `No interaction names '${event}' of ${component.name}, so this edge never fires.`;
      const plan = (): TextEdit[] => [{ ...place, to: place.from + 'on'.length, insert: 'step' }];
      yield warning('unused-event', message, place, { title: "Make it a 'step'", plan });
    }
  }
}

/** Each as a component's name and the event's, with a space between. */
export function namedEvents(model: Model, components: Iterable<Component>): Set<string> {
  const named = new Set<string>();
  for (const component of components) {
    // All cases of an interaction name the same events.
    const cases = dynamicsOf(component).flatMap(({ interactions }) =>
      interactions.flatMap(({ cases }) => cases.slice(0, 1)),
    );
    for (const { participants, broadcast } of cases) {
      for (const { steps, event } of participants)
        named.add(`${steps.at(-1)?.component ?? component.name} ${event}`);
      if (!broadcast) continue;
      const { steps, member } = broadcast.array;
      const owner = model.components.get(steps.at(-1)?.component ?? component.name)!;
      for (const receiver of (owner.members.get(member) as Subcomponent).alternatives.keys())
        named.add(`${receiver} ${broadcast.event}`);
    }
  }
  return named;
}

function dynamicsOf({ shared, configurations }: Component): Dynamics[] {
  return [shared, ...configurations].flatMap(({ dynamics }) => dynamics ?? []);
}
