import { componentsUnder } from '@core/model/containment';
import { type LinkExpression, TRUE, visitExpression } from '@core/model/expression';
import type { Body, Component, Model, PortType, Statement } from '@core/model/model';
import { type Clause } from './clauses';

/**
 * Makes the models that keep only some clauses. A declaration that comes out as it did last time
 * is the same object, so that its summary is reused.
 */
export class Relaxer {
  private readonly components: readonly Component[];
  private readonly variants = new Map<object, { key: string; variant: object }>();

  constructor(
    private readonly model: Model,
    private readonly root: string,
  ) {
    this.components = componentsUnder(model, [root]);
  }

  keeping(clauses: readonly Clause[]): Model {
    const kept = new Set(clauses.map(({ statement }) => statement));
    const isClosed = kept.has(undefined);
    const watched = new Set([...kept].flatMap((one) => (one ? this.linksReadBy(one) : [])));
    // A link that is merely possible matters only where something asks whether it is made.
    const matters = ({ portType }: LinkExpression): boolean => isClosed || watched.has(portType);
    const fateOf = (statement: Statement): Fate =>
      kept.has(statement) ? 'k' : statement.links.some(matters) ? 'p' : 'd';

    const components = this.components.map((component): Component => {
      const { name, shared, configurations } = component;
      const isOpened = name === this.root && component.isClosed && !isClosed;
      const fates = [shared, ...configurations].map((body) => body.statements.map(fateOf).join(''));
      return this.variantOf(component, fates.join('') + (isOpened ? 'd' : ''), () => ({
        ...component,
        isClosed: component.isClosed && !isOpened,
        shared: relaxed(shared, fateOf),
        configurations: configurations.map((body) => relaxed(body, fateOf)),
      }));
    });
    const portTypes = [...this.model.portTypes.values()].map((type) =>
      this.variantOf(type, type.statements.map(fateOf).join(''), () => relaxed(type, fateOf)),
    );
    return { ...this.model, components: byName(components), portTypes: byName(portTypes) };
  }

  private variantOf<Original extends object>(
    original: Original,
    key: string,
    make: () => Original,
  ): Original {
    if (!/[dp]/.test(key)) return original;
    if (this.variants.get(original)?.key !== key)
      this.variants.set(original, { key, variant: make() });
    return this.variants.get(original)!.variant as Original;
  }

  /** The port types of which a statement asks `linked` or `used`. */
  private linksReadBy(statement: Statement): readonly string[] {
    let types = READ_TYPES.get(statement);
    if (types) return types;
    READ_TYPES.set(statement, (types = []));
    visitExpression(statement.predicate, (part) => {
      if (part.kind === 'linked') types.push(part.portType);
      if (part.kind !== 'used') return;
      const owner = this.model.components.get(part.port.steps.at(-1)?.component ?? statement.owner);
      const port = owner?.members.get(part.port.member);
      if (port?.kind === 'port') types.push(port.portType);
    });
    return types;
  }
}

/** Kept, dropped, or dropped with its links left possible. */
type Fate = 'k' | 'd' | 'p';

const READ_TYPES = new WeakMap<Statement, string[]>();

function relaxed<Holder extends Body | PortType>(
  holder: Holder,
  fateOf: (statement: Statement) => Fate,
): Holder {
  const statements = holder.statements.flatMap((statement) => {
    const fate = fateOf(statement);
    return fate === 'k' ? [statement] : fate === 'p' ? withLinksPossible(statement) : [];
  });
  return { ...holder, statements };
}

function withLinksPossible(statement: Statement): Statement[] {
  return statement.links.map((demanded) => {
    const link = { ...demanded, isChoice: true };
    const predicate = { kind: 'any', sort: 'boolean', operands: [TRUE, link] } as const;
    return { ...statement, predicate, links: [link] };
  });
}

function byName<Named extends { name: string }>(list: readonly Named[]): Map<string, Named> {
  return new Map(list.map((named) => [named.name, named]));
}
