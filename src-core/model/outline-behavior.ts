import type { BehaviorSyntax, EdgeSyntax } from '../syntax/dynamics-ast';
import type { BodyOutline, ComponentOutline, EventOutline } from './outline';

/** What other components may say of the behaviours in these bodies. */
export function outlineBehaviors(
  bodies: readonly BodyOutline[],
): Pick<ComponentOutline, 'locations' | 'events'> {
  const behaviors = bodies.flatMap(behaviorsIn);
  const locations = behaviors.flatMap(({ body }) =>
    body.members.flatMap((member) => (member.kind === 'location' ? member.names : [])),
  );
  const edges = behaviors.map(({ body }) => body.members.filter((edge) => edge.kind === 'edge'));
  const events = new Map<string, EventOutline>();
  for (const { event } of edges.flat()) {
    if (events.has(event.text)) continue;
    const isOffer = (edge: EdgeSyntax): boolean => edge.event.text === event.text && !edge.isStep;
    events.set(event.text, outlineEvent(edges.map((some) => some.filter(isOffer))));
  }
  return { locations: [...new Set(locations.map(({ text }) => text))], events };
}

export function behaviorsIn({ members }: BodyOutline): BehaviorSyntax[] {
  return members.filter((member) => member.kind === 'behavior');
}

function outlineEvent(edgesByBehavior: readonly (readonly EdgeSyntax[])[]): EventOutline {
  const updated = edgesByBehavior
    .flat()
    .map(({ updates }) => updates.map(({ variable }) => variable.segments[0]!.text));
  return {
    isOffered: updated.length > 0,
    updated: updated[0]?.filter((name) => updated.every((names) => names.includes(name))) ?? [],
    forksAt: edgesByBehavior.map(forkOf).find(Boolean),
  };
}

function forkOf(edges: readonly EdgeSyntax[]): string | undefined {
  const leaves = (edge: EdgeSyntax, location: string): boolean =>
    edge.sources.some(({ text }) => text === location);
  for (const edge of edges.filter(({ guard }) => !guard)) {
    const shared = edge.sources.find(({ text }) =>
      edges.some((other) => other !== edge && leaves(other, text)),
    );
    if (shared) return shared.text;
  }
  return undefined;
}
