import { constant, fieldKey, type Place } from '@core/model/expression';
import {
  type Body,
  type Component,
  elementKeys,
  type MemberDeclaration,
  type Model,
  type Statement,
} from '@core/model/model';
import type { ValueType } from '@core/model/value-type';
import { formula, type Scope } from './formula';
import { linearTerm, requireInteger } from './linear';
import { type Refuse, refuserAt } from './refusal';
import { and, configurationName, memberName, or, symbol } from './symbols';

/** What every instance of a component adds to the script, in the names of `symbols.ts`. */
export interface Template {
  readonly variables: ReadonlyMap<string, 'Bool' | 'Int'>;
  readonly parts: ReadonlyMap<string, Template>;
  readonly linkedFields: readonly (readonly [consumer: string, provider: string])[];
  readonly assertions: string;
}

/** Throws a `Refusal`. `known` collects the templates of the components inside. */
export function templateOf(
  model: Model,
  component: Component,
  known: Map<string, Template>,
): Template {
  const writer = new TemplateWriter(model, component);
  const assertions = writer.assertions();
  const parts = new Map<string, Template>();
  for (const [name, part] of writer.parts) {
    if (!known.has(part)) known.set(part, templateOf(model, model.components.get(part)!, known));
    parts.set(name, known.get(part)!);
  }
  return { variables: writer.variables, linkedFields: writer.linkedFields, parts, assertions };
}

class TemplateWriter {
  readonly variables = new Map<string, 'Bool' | 'Int'>([['', 'Bool']]);
  readonly parts = new Map<string, string>();
  readonly linkedFields: [string, string][] = [];

  constructor(
    private readonly model: Model,
    private readonly component: Component,
  ) {}

  /** Assertion (1), at least one configuration, and (2), what each one demands. */
  assertions(): string {
    const { component } = this;
    if (component.isClosed)
      refuserAt(component.name, { from: 0, to: 'closed'.length })('closed systems');

    const names = component.configurations.map((_, at) => configurationName(component, at));
    for (const name of names) this.variables.set(name, 'Bool');
    const someConfiguration = names.length > 1 ? or(names.map(symbol)) : 'true';
    const rules = [
      ['', someConfiguration],
      ['', this.demands(component.shared)],
      ...component.configurations.map((body, at) => [names[at]!, this.demands(body)]),
    ];
    return rules
      .filter(([, demand]) => demand !== 'true')
      .map(([name, demand]) => `(assert (=> ${symbol(name!)} ${demand}))`)
      .join('\n');
  }

  private demands(body: Body): string {
    const isInConfiguration = body !== this.component.shared;
    const declared = body.declarations.flatMap((declaration) =>
      elementKeys(declaration.member).map((key) => this.declare(declaration, key)),
    );
    const stated = body.statements.map((each) => this.state(each, { isInConfiguration }));
    return and([...stated, ...declared]);
  }

  private declare({ member, component, span }: MemberDeclaration, key: string): string {
    const refuse = refuserAt(this.component.name, span);
    const name = memberName([], key);
    if (member.kind === 'value') return this.declareValue(name, member.type, refuse);
    if (member.kind === 'subcomponent') {
      if (member.alternatives.size > 1) refuse('subcomponents whose type differs by configuration');
      this.parts.set(name, component!);
      return symbol(name);
    }
    const { fields, statements } = this.model.portTypes.get(member.portType)!;
    const fieldName = (field: string): string => memberName([], fieldKey(key, field));
    return and([
      ...[...fields].map(([field, type]) => this.declareValue(fieldName(field), type, refuse)),
      ...statements.map((each) => this.state(each, { isInConfiguration: false, fieldName })),
    ]);
  }

  private declareValue(name: string, { sort, range }: ValueType, refuse: Refuse): string {
    requireInteger(sort, refuse);
    this.variables.set(name, 'Int');
    if (!range) return 'true';
    const [low, high] = [range.low, range.high].map((end) => linearTerm(constant(end), { refuse }));
    return `(<= ${low} ${symbol(name)} ${high})`;
  }

  private state(
    { owner, span, predicate, links }: Statement,
    where: Pick<Scope, 'isInConfiguration' | 'fieldName'>,
  ): string {
    const { model, component } = this;
    const refuse = refuserAt(owner, span);
    for (const { consumer, provider, portType } of links) {
      for (const [field, { ordering }] of model.portTypes.get(portType)!.fields) {
        if (ordering !== '=')
          refuse(`links over ${ordering === 'additive' ? ordering : 'ordered'} fields`);
        const nameAt = ({ steps, key }: Place): string => memberName(steps, fieldKey(key, field));
        this.linkedFields.push([nameAt(consumer), nameAt(provider)]);
      }
    }
    return formula(predicate, { ...where, model, component, refuse });
  }
}
