import type { Compilation } from '../../model/compile';
import type { Behavior } from '../../model/dynamics';
import { type Body, type Component, locate, type Location, type Model } from '../../model/model';
import type { BodySyntax, ComponentSyntax } from '../../syntax/ast';
import type { BehaviorSyntax, EdgeSyntax } from '../../syntax/dynamics-ast';
import type { Span } from '../../syntax/span';
import { sourceText } from '../../verify/captions';

/** A `behavior` block, and where it is declared. */
export interface DeclaredBehavior {
  readonly component: string;
  /** Absent if it is shared. */
  readonly configuration?: string;
  readonly behavior: Behavior;
}

/** A behaviour in the words of its text. */
export interface Machine extends DeclaredBehavior {
  readonly key: string;
  readonly place: Location;
  readonly locations: readonly (Written & { readonly isFinal: boolean })[];
  readonly variables: readonly Written[];
  readonly edges: readonly MachineEdge[];
}

interface Written {
  readonly name: string;
  readonly place: Location;
}

export interface MachineEdge extends Written {
  readonly isStep: boolean;
  readonly from: readonly number[];
  readonly to: number;
  /** Its `when` and its `do`, as far as it has them. */
  readonly clauses: readonly string[];
}

/** Those of a component's tab, or of all its tabs for `shared`, and of all that may lie below. */
export function behaviorsBelow(model: Model, top: Component, tab?: string): DeclaredBehavior[] {
  const found: DeclaredBehavior[] = [];
  const seen = new Set([top.name]);
  const visit = ({ name, shared, configurations }: Component, only?: string): void => {
    const open = configurations.filter((one) => one.name === (only ?? one.name));
    for (const body of [shared, ...open] as (Body & { name?: string })[]) {
      const behavior = body.dynamics?.behavior;
      if (behavior?.locations.length)
        found.push({ component: name, configuration: body.name, behavior });
      for (const { component = '' } of body.declarations) {
        const part = model.components.get(component);
        if (!part || seen.has(component)) continue;
        seen.add(component);
        visit(part);
      }
    }
  };
  visit(top, tab);
  return found;
}

export function machineOf(compilation: Compilation, declared: DeclaredBehavior): Machine {
  const { component, configuration = '', behavior } = declared;
  const placeOf = (span: Span): Location => locate(compilation.model, component, span);
  const quote = (span: Span): string => sourceText(compilation, placeOf(span));
  const { body } = compilation.definitions.declarations.get(component) as ComponentSyntax;
  const members = behaviorsIn(body).find(({ to }) => to > behavior.span.from)!.body.members;
  const names = members.flatMap((member) => (member.kind === 'location' ? member.names : []));
  const edges = members.filter((member) => member.kind === 'edge');

  const clausesOf = ({ guard, updates }: EdgeSyntax): string[] => {
    const writes = updates.map(({ variable, value }) => `${quote(variable)} := ${quote(value)}`);
    return [
      ...(guard ? [`when ${quote(guard)}`] : []),
      ...(writes.length > 0 ? [`do ${writes.join(', ')}`] : []),
    ];
  };
  return {
    ...declared,
    key: `${component} ${configuration}`,
    place: placeOf(behavior.span),
    locations: behavior.locations.map((name) => ({
      name,
      place: placeOf(names.find(({ text }) => text === name)!),
      isFinal: behavior.finals.includes(name),
    })),
    variables: behavior.variables.map(({ name, span }) => ({ name, place: placeOf(span) })),
    edges: behavior.edges.map(({ event, isStep, sources, target, span }) => {
      const syntax = edges.find(({ to }) => to > span.from)!;
      return {
        name: event,
        isStep,
        from: sources.map((source) => behavior.locations.indexOf(source)),
        to: behavior.locations.indexOf(target),
        place: placeOf(syntax),
        clauses: clausesOf(syntax),
      };
    }),
  };
}

function behaviorsIn(body: BodySyntax | undefined): BehaviorSyntax[] {
  return (body?.members ?? []).flatMap((member) => {
    if (member.kind === 'configuration') return behaviorsIn(member.body);
    return member.kind === 'behavior' ? [member] : [];
  });
}
