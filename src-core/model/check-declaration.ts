import type {
  ComponentSyntax,
  ExpressionSyntax,
  MemberSyntax,
  PortSyntax,
  PropertySyntax,
} from '../syntax/ast';
import type { Span } from '../syntax/span';
import { CheckContext } from './check-context';
import { checkDynamics } from './check-dynamics';
import { checkPredicate, junction } from './check-expression';
import { checkNumeric } from './check-number';
import type { Definitions } from './definitions';
import { elementKey, type Expression } from './expression';
import type {
  Body,
  Component,
  Member,
  MemberDeclaration,
  Objective,
  PortType,
  Statement,
} from './model';
import { INTEGER, type Slot, variesAs } from './outline';
import { isDeclaration } from './outline-component';
import type { Report } from './report';
import type { Scope } from './scope';
import { typeText } from './value-type';

export function checkComponent(
  definitions: Definitions,
  syntax: ComponentSyntax,
  report: Report,
): Component {
  const name = syntax.name.text;
  const component = definitions.component(name)!;
  const members = new Map(component.members);
  for (const slot of component.slots.values()) {
    const member = members.get(slot.name)!;
    if (variesAs(slot)) members.delete(slot.name);
    else if (member.kind === 'value')
      members.set(slot.name, { ...member, type: definitions.typeOf(slot) });
    checkInferredType(definitions, slot, report);
  }
  const checker = new BodyChecker({ definitions, component }, name, members, report);
  const shared = checker.check(component.shared.members);
  const configurations = component.configurations.map(({ name, span, members }, configuration) => {
    checker.context.scope = { definitions, component, configuration };
    return { name, span, ...checker.check(members) };
  });
  return {
    name,
    isSystem: syntax.kind === 'system',
    isClosed: syntax.isClosed,
    members,
    shared,
    configurations,
  };
}

export function checkPortType(definitions: Definitions, name: string, report: Report): PortType {
  const portType = definitions.portType(name)!;
  const syntax = definitions.declarations.get(name)!;
  const written = 'body' in syntax ? (syntax.body?.members ?? []) : [];
  const checker = new BodyChecker({ definitions, portType }, name, new Map(), report);
  const { statements } = checker.check(
    written.filter(({ kind }) => kind === 'constraint' || kind === 'property'),
  );
  const fields = new Map(
    [...portType.fields]
      .filter(([, slot]) => !variesAs(slot))
      .map(([field, slot]) => [field, definitions.typeOf(slot)]),
  );
  return { name, kind: portType.kind, fields, statements };
}

/** A value that is typed in one configuration and untyped in another must come out the same. */
function checkInferredType(definitions: Definitions, slot: Slot, report: Report): void {
  const untyped = slot.declared && slot.declarations.find(({ type }) => !type);
  if (!untyped) return;
  const [declared, inferred] = [slot.declared, definitions.inferred.get(slot.id) ?? INTEGER].map(
    typeText,
  );
  if (declared === inferred) return;
  const message = `'${slot.name}' is '${inferred}' here, but '${declared}' in another configuration.`;
  report('member-mismatch', message, untyped.name);
}

class BodyChecker {
  readonly context: CheckContext;
  private statements: Statement[] = [];

  constructor(
    scope: Scope,
    private readonly owner: string,
    private readonly members: ReadonlyMap<string, Member>,
    report: Report,
  ) {
    this.context = new CheckContext(scope, report);
  }

  check(syntaxes: readonly MemberSyntax[]): Body {
    const declarations: MemberDeclaration[] = [];
    const objectives: Objective[] = [];
    this.statements = [];
    for (const syntax of syntaxes) {
      const member = isDeclaration(syntax) ? this.members.get(syntax.name.text) : undefined;
      const component = syntax.kind === 'instance' ? syntax.type.text : undefined;
      // A refused duplicate shares only its name with the member, and its type may not exist.
      const isOfMember =
        member?.kind === 'subcomponent' ? member.alternatives.has(component!) : !component;
      if (member && isOfMember) declarations.push({ member, component, span: spanOf(syntax) });
      if (syntax.kind === 'constraint') this.addPredicate(syntax.predicate, syntax.name?.text);
      else if (syntax.kind === 'property') this.addInitialiser(syntax);
      else if (syntax.kind === 'port' && member?.kind === 'port') this.addBlock(syntax, member);
      else if (syntax.kind === 'objective') {
        const expression = checkNumeric(this.context, syntax.expression);
        if (expression)
          objectives.push({ goal: syntax.goal, expression, span: spanOf(syntax.expression) });
      }
    }
    const body = { declarations, statements: this.statements, objectives };
    const dynamics = this.context.scope.component && checkDynamics(this.context, syntaxes);
    return dynamics ? { ...body, dynamics } : body;
  }

  private addPredicate(syntax: ExpressionSyntax, name?: string): void {
    this.add(syntax, name, () => checkPredicate(this.context, syntax));
  }

  private addInitialiser({ name, role, initialiser: right }: PropertySyntax): void {
    if (!right || role === 'signal' || role === 'var') return;
    const left: ExpressionSyntax = { kind: 'path', segments: [name], ...spanOf(name) };
    this.addPredicate({
      kind: 'comparison',
      comparator: '=',
      left,
      right,
      from: name.from,
      to: right.to,
    });
  }

  private addBlock({ body, type }: PortSyntax, { name: member, size }: Member): void {
    if (!body) return;
    const { context } = this;
    const { scope } = context;
    context.scope = { ...scope, portType: scope.definitions.portType(type.text) };
    for (const syntax of body.members) {
      if (syntax.kind !== 'constraint') {
        context.report('misplaced', "A port's block holds only predicates.", syntax);
        continue;
      }
      this.add(syntax.predicate, syntax.name?.text, () => {
        const elements = context.repeat(syntax, size ?? 1, (index) => {
          context.port = {
            steps: [],
            member,
            key: elementKey(member, size === undefined ? size : index),
          };
          return checkPredicate(context, syntax.predicate);
        });
        return elements && junction('all', elements);
      });
    }
    context.port = undefined;
    context.scope = scope;
  }

  private add(span: Span, name: string | undefined, check: () => Expression | undefined): void {
    const { context, owner } = this;
    context.links = [];
    context.linkPosition = 'always';
    const predicate = check();
    context.linkPosition = 'forbidden';
    if (predicate)
      this.statements.push({ owner, span: spanOf(span), name, predicate, links: context.links });
  }
}

function spanOf({ from, to }: Span): Span {
  return { from, to };
}
