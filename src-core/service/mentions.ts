import { FUNCTIONS } from '../model/check-number';
import { BUILT_IN_TYPES } from '../model/check-type';
import type { Definitions, NamedDeclaration } from '../model/definitions';
import type { Origin } from '../model/model';
import type { ComponentOutline } from '../model/outline';
import { isDeclaration } from '../model/outline-component';
import { insideOf, lookUp, meaningsOf, type Scope } from '../model/scope';
import type {
  BodySyntax,
  ConfiguredSyntax,
  ExpressionSyntax,
  MemberSyntax,
  Name,
  PathSyntax,
  TypeSyntax,
} from '../syntax/ast';
import type { DynamicsSyntax, InteractionSyntax, NeverSyntax } from '../syntax/dynamics-ast';
import type { Span } from '../syntax/span';
import { expressionsOfMember, instanceOfEvent, operandsOfSyntax } from '../syntax/walk';
import { enumerationKey, literalsOf, literalsOfType, symbolOfSegment } from './binding';
import type { Mention, ModelSymbol } from './symbol';

/** The names in one declaration that `isWanted` picks, in text order, each with its meaning. */
export function mentionsIn(
  definitions: Definitions,
  syntax: NamedDeclaration,
  origin: Origin,
  isWanted: (name: Name) => boolean,
): Mention[] {
  const finder = new MentionFinder(definitions, syntax.name.text, origin, isWanted);
  finder.declaration(syntax);
  return finder.found.sort((a, b) => a.from - b.from);
}

/** Walks the syntax with the scopes that the checker has there. */
class MentionFinder {
  readonly found: Mention[] = [];
  private readonly constantScope: Scope;
  private configuration?: string;
  private statement?: Span;

  constructor(
    private readonly definitions: Definitions,
    private readonly owner: string,
    private readonly origin: Origin,
    private readonly isWanted: (name: Name) => boolean,
  ) {
    this.constantScope = { definitions };
  }

  declaration(syntax: NamedDeclaration): void {
    const { definitions, owner } = this;
    this.define(syntax.name, { kind: 'declaration', name: owner });
    if (syntax.kind === 'constant') this.expression(syntax.value, this.constantScope);
    if ('type' in syntax) this.type(syntax.type);
    if (!('body' in syntax)) return;
    const [component, portType] = [definitions.component(owner), definitions.portType(owner)];
    this.body(syntax.body, { definitions, component, portType });
  }

  private body(body: BodySyntax | undefined, scope: Scope): void {
    const { statement, configuration } = this;
    for (const member of body?.members ?? []) {
      this.statement = member;
      this.member(member, scope);
      this.configuration = configuration;
    }
    this.statement = statement;
  }

  private member(syntax: MemberSyntax, scope: Scope): void {
    const { owner } = this;
    if (syntax.kind === 'objective') return this.expression(syntax.expression, scope);
    if (syntax.kind === 'constraint') {
      const { name } = syntax;
      if (name) this.define(name, { kind: 'constraint', owner, name: name.text, at: name.from });
      return this.expression(syntax.predicate, scope);
    }
    if (syntax.kind !== 'configuration' && !isDeclaration(syntax))
      return this.dynamics(syntax, scope);
    const { text } = syntax.name;
    if (syntax.kind === 'configuration') {
      this.define(syntax.name, { kind: 'configuration', owner, name: text });
      const index = scope.component?.configurations.findIndex((one) => one.name === text) ?? -1;
      this.configuration = text;
      return this.body(syntax.body, { ...scope, configuration: index < 0 ? undefined : index });
    }

    if (syntax.kind !== 'property') this.use(syntax.type, () => this.declared(syntax.type));
    this.define(syntax.name, { kind: scope.component ? 'member' : 'field', owner, name: text });
    if (syntax.kind === 'property') {
      this.type(syntax.type);
      const own = (): readonly string[] | undefined =>
        literalsOf(this.definitions, lookUp(scope, text));
      return this.expression(syntax.initialiser, scope, own);
    }
    this.expression(syntax.size, this.constantScope);
    if (syntax.kind === 'port') {
      this.body(syntax.body, { ...scope, portType: this.definitions.portType(syntax.type.text) });
    }
  }

  private dynamics(syntax: DynamicsSyntax, outer: Scope): void {
    const { owner } = this;
    if (syntax.kind === 'behavior') return this.body(syntax.body, outer);
    const scope = 'binders' in syntax ? this.binders(syntax, outer) : outer;
    if ('name' in syntax) {
      const { kind, name } = syntax;
      this.define(name, { kind, owner, name: name.text, at: name.from });
    } else if (syntax.kind === 'location') {
      for (const name of syntax.names)
        this.define(name, { kind: 'location', owner, name: name.text });
    } else if (syntax.kind === 'final') {
      this.locations(syntax.names, () => scope.component);
    } else if (syntax.kind === 'edge') {
      this.define(syntax.event, { kind: 'event', owner, name: syntax.event.text });
      this.locations([...syntax.sources, syntax.target], () => scope.component);
    }
    if (syntax.kind === 'interaction') {
      for (const path of [...syntax.participants, syntax.broadcast])
        if (path) this.event(path, scope);
    }
    const updates = 'updates' in syntax ? syntax.updates : [];
    for (const expression of expressionsOfMember(syntax)) {
      const target = updates.find(({ value }) => value === expression)?.variable;
      this.expression(expression, scope, target && (() => this.literalsAmong([target], scope)));
    }
  }

  private binders({ binders }: InteractionSyntax | NeverSyntax, outer: Scope): Scope {
    return binders.reduce((scope, { name, array }, at) => {
      this.define(name, { kind: 'binder', owner: this.owner, name: name.text, at: name.from });
      if (array !== binders[at - 1]?.array) this.expression(array, scope);
      return { ...scope, binder: { name, outer: scope.binder } };
    }, outer);
  }

  private event(path: PathSyntax, scope: Scope): void {
    const name = path.segments.at(-1)!;
    this.use(name, () => {
      const instance = instanceOfEvent(path);
      const holder = instance ? this.componentAt(instance, scope) : scope.component;
      if (!holder?.events.has(name.text)) return undefined;
      return { kind: 'event', owner: holder.name, name: name.text };
    });
  }

  private locations(names: readonly Name[], holderOf: () => ComponentOutline | undefined): void {
    for (const name of names) {
      this.use(name, () => {
        const holder = holderOf();
        if (!holder?.locations.includes(name.text)) return undefined;
        return { kind: 'location', owner: holder.name, name: name.text };
      });
    }
  }

  private type(syntax: TypeSyntax | undefined): void {
    if (!syntax) return;
    const { base, ordering } = syntax;
    const literals = literalsOfType(this.definitions, syntax);
    const enumeration = literals && enumerationKey(literals);
    const literal = ({ text }: Name): ModelSymbol => ({ kind: 'literal', name: text, enumeration });
    if (base.kind === 'name') {
      const isTypedef = this.definitions.kindOf(base.text) === 'typedef';
      const builtIn = isTypedef ? undefined : builtInAmong(BUILT_IN_TYPES, base);
      this.use(base, () => builtIn ?? this.declared(base));
    } else if (base.kind === 'range') {
      for (const end of [base.low, base.high]) this.expression(end, this.constantScope);
    } else {
      for (const name of base.literals) this.define(name, literal(name));
    }
    for (const name of ordering?.chains.flat() ?? []) {
      this.use(name, () => (literals?.includes(name.text) ? literal(name) : undefined));
    }
  }

  /** `expected` gives the literals of the value that this one is compared with. */
  private expression(
    syntax: ExpressionSyntax | undefined,
    scope: Scope,
    expected?: () => readonly string[] | undefined,
  ): void {
    if (!syntax) return;
    if (syntax.kind === 'forall' || syntax.kind === 'exists') {
      const { binder: name } = syntax;
      this.define(name, { kind: 'binder', owner: this.owner, name: name.text, at: name.from });
      this.expression(syntax.array, scope);
      return this.expression(syntax.body, { ...scope, binder: { name, outer: scope.binder } });
    }
    if (syntax.kind === 'parenthesized') return this.expression(syntax.operand, scope, expected);
    if (syntax.kind === 'path') this.path(syntax, scope, expected);
    if (syntax.kind === 'call') this.use(syntax.name, () => builtInAmong(FUNCTIONS, syntax.name));
    if (syntax.kind === 'configured') {
      this.use(syntax.configuration, () => this.configurationOf(syntax, scope));
    }
    if (syntax.kind === 'at')
      this.locations(syntax.locations, () => this.componentAt(syntax.instance, scope));
    const operands = operandsOfSyntax(syntax);
    const isCompared = syntax.kind === 'comparison' || syntax.kind === 'among';
    const peers = isCompared ? () => this.literalsAmong(operands, scope) : undefined;
    for (const operand of operands) this.expression(operand, scope, peers);
  }

  private path(
    { segments }: PathSyntax,
    scope: Scope,
    expected?: () => readonly string[] | undefined,
  ): void {
    if (!segments.some(this.isWanted)) return;
    const meanings = meaningsOf(scope, segments);
    segments.forEach((segment, at) =>
      this.use(segment, () => {
        const symbol = symbolOfSegment(scope, this.owner, segment.text, meanings, at);
        const literals = symbol?.kind === 'literal' ? expected?.() : undefined;
        if (!literals?.includes(segment.text)) return symbol;
        return { kind: 'literal', name: segment.text, enumeration: enumerationKey(literals) };
      }),
    );
  }

  private literalsAmong(
    operands: readonly ExpressionSyntax[],
    scope: Scope,
  ): readonly string[] | undefined {
    for (let operand of operands) {
      while (operand.kind === 'parenthesized') operand = operand.operand;
      if (operand.kind !== 'path') continue;
      const last = meaningsOf(scope, operand.segments)[operand.segments.length - 1];
      const literals = literalsOf(this.definitions, last);
      if (literals) return literals;
    }
    return undefined;
  }

  private componentAt({ segments }: PathSyntax, scope: Scope): ComponentOutline | undefined {
    const last = meaningsOf(scope, segments)[segments.length - 1];
    const inside = last && insideOf(this.definitions, last);
    return inside && 'fields' in inside ? undefined : inside;
  }

  private configurationOf(syntax: ConfiguredSyntax, scope: Scope): ModelSymbol | undefined {
    const inside = this.componentAt(syntax.instance, scope);
    const { text: name } = syntax.configuration;
    if (!inside) return undefined;
    const isKnown = inside.configurations.some((one) => one.name === name);
    return isKnown ? { kind: 'configuration', owner: inside.name, name } : undefined;
  }

  private declared({ text: name }: Name): ModelSymbol | undefined {
    return this.definitions.kindOf(name) && { kind: 'declaration', name };
  }

  private define(name: Name, symbol: ModelSymbol): void {
    if (this.isWanted(name)) this.add(name, symbol, true);
  }

  private use(name: Name, resolve: () => ModelSymbol | undefined): void {
    if (this.isWanted(name)) this.add(name, resolve(), false);
  }

  private add(name: Name, symbol: ModelSymbol | undefined, isDefinition: boolean): void {
    const { file, offset } = this.origin;
    const place = ({ from, to }: Span): Span & { file: string } => ({
      file,
      from: offset + from,
      to: offset + to,
    });
    const { owner, configuration } = this;
    const statement = this.statement && place(this.statement);
    const around = { owner, configuration, statement };
    this.found.push({ ...place(name), name: name.text, symbol, isDefinition, ...around });
  }
}

function builtInAmong(names: readonly string[], { text: name }: Name): ModelSymbol | undefined {
  return names.includes(name) ? { kind: 'built-in', name } : undefined;
}
