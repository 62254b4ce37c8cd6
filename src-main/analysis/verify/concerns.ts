import { atFirstElements } from '@core/behavior/lower';
import { type Expression, visitExpression } from '@core/model/expression';
import type { Body, Component, Model } from '@core/model/model';
import type { Instance } from '@core/solution/instance';
import type { Span } from '@core/syntax/span';
import type { Analysis } from './analysis';

/** A part of an expression whose value the design decides, and where it is read. */
export interface DesignRead {
  readonly expression: Expression;
  readonly span: Span;
}

/** Which parts of a model bear on one analysis. */
export class Concerns {
  private readonly bodies = new Map<Body, readonly DesignRead[] | undefined>();
  private readonly components = new Map<string, boolean>();
  /** The port types of which it reads a signal. Their links make two signals one. */
  private readonly carriers = new Set<string>();

  constructor(
    private readonly model: Model,
    private readonly analysis: Pick<Analysis, 'readingsOf'>,
  ) {
    for (const component of model.components.values()) {
      for (const body of bodiesOf(component)) this.bodies.set(body, this.scan(component, body));
    }
    if (this.carriers.size === 0) return;
    for (const [body, reads] of this.bodies) {
      const conditions = this.conditionsOnLinks(body);
      if (conditions) this.bodies.set(body, [...(reads ?? []), ...conditions]);
    }
  }

  /** Whether anything in this component or below it can matter. */
  reach(name: string): boolean {
    if (!this.components.has(name)) {
      const bodies = bodiesOf(this.model.components.get(name)!);
      const matters = (body: Body): boolean => this.isOwn(body) || this.partsOf(body).length > 0;
      this.components.set(name, bodies.some(matters));
    }
    return this.components.get(name)!;
  }

  /** The present instances that `reach` picks, parents first. */
  instancesFrom(root: Instance): Instance[] {
    const instances = [root];
    for (const instance of instances) {
      for (const [key, { component }] of instance.witness.children) {
        if (this.reach(component)) instances.push(instance.child(key)!);
      }
    }
    return instances;
  }

  designReads(body: Body): readonly DesignRead[] {
    return this.bodies.get(body) ?? [];
  }

  carriesSignals(portType: string): boolean {
    return this.carriers.has(portType);
  }

  /** The configurations that are, to this analysis, the same as the given one. */
  alike({ configurations }: Component, elected: number): number[] {
    const shapes = configurations.map((body, index) =>
      this.isOwn(body) ? String(index) : `[${this.partsOf(body).sort().join()}]`,
    );
    return shapes.flatMap((shape, index) => (shape === shapes[elected] ? [index] : []));
  }

  private isOwn(body: Body): boolean {
    const joinsSignals = (): boolean =>
      body.statements.some(({ links }) =>
        links.some(({ portType }) => this.carriers.has(portType)),
      );
    return this.bodies.get(body) !== undefined || (this.carriers.size > 0 && joinsSignals());
  }

  /**
   * A statement that reads a signal's link can call for one that would otherwise be spare. Gives the
   * configurations that such statements name; nothing if the body has no such statement.
   */
  private conditionsOnLinks({ statements }: Body): DesignRead[] | undefined {
    let reads: DesignRead[] | undefined;
    for (const { predicate, span } of statements) {
      const parts: Expression[] = [];
      visitExpression(predicate, (part) => parts.push(part));
      if (
        !span ||
        !parts.some((part) => part.kind === 'linked' && this.carriers.has(part.portType))
      )
        continue;
      const named = parts.filter(({ kind }) => kind === 'configured');
      (reads ??= []).push(...named.map((expression) => ({ expression, span })));
    }
    return reads;
  }

  private partsOf({ declarations }: Body): string[] {
    return declarations.flatMap(({ member, component }) =>
      component && this.reach(component) ? [`${member.name} ${component}`] : [],
    );
  }

  private scan(component: Component, { dynamics }: Body): DesignRead[] | undefined {
    const readings = dynamics ? this.analysis.readingsOf(dynamics) : [];
    if (readings.length === 0) return undefined;
    const reads: DesignRead[] = [];
    for (const { span, expressions } of readings) {
      const visit = (part: Expression): void => {
        const expression = this.designPart(component, part);
        if (expression) reads.push({ expression: atFirstElements(expression), span });
      };
      for (const expression of expressions) visitExpression(expression, visit);
    }
    return reads;
  }

  /** Of a signal, the design decides only whether it is there. */
  private designPart(component: Component, part: Expression): Expression | undefined {
    if (['configured', 'present', 'linked', 'used'].includes(part.kind)) return part;
    if (part.kind !== 'value') return undefined;
    if (part.varies !== 'signal') return part.varies ? undefined : part;

    const { steps, member } = part;
    const owner = this.model.components.get(steps.at(-1)?.component ?? component.name)!;
    const port = owner.members.get(member);
    if (port?.kind === 'port') {
      this.carriers.add(port.portType);
      return { kind: 'present', sort: 'boolean', steps, member };
    }
    const operands = owner.configurations.flatMap((body, configuration): Expression[] =>
      [owner.shared, body].some(({ dynamics }) =>
        dynamics?.signals.some(({ name }) => name === member),
      )
        ? [{ kind: 'configured', sort: 'boolean', steps, configuration }]
        : [],
    );
    return { kind: 'any', sort: 'boolean', operands };
  }
}

function bodiesOf({ shared, configurations }: Component): Body[] {
  return [shared, ...configurations];
}
