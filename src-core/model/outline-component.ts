import { LIMITS } from '../limits';
import type {
  ComponentSyntax,
  ConfigurationSyntax,
  InstanceSyntax,
  MemberSyntax,
  PortSyntax,
  PropertySyntax,
} from '../syntax/ast';
import { replacement } from '../syntax/problem';
import { checkType, checkWholeConstant, isWellDeclared } from './check-type';
import type { Definitions } from './definitions';
import { isBudgetDirection, type Member, type Presence } from './model';
import { type ComponentOutline, INTEGER, type Slot, slotOf } from './outline';
import { outlineBehaviors } from './outline-behavior';
import { type Report, unknownName } from './report';
import { typeText, type ValueType } from './value-type';

type DeclarationSyntax = PropertySyntax | PortSyntax | InstanceSyntax;

/** All declarations of one name, each with its configuration; `SHARED` stands for none. */
interface Namesakes {
  readonly syntaxes: DeclarationSyntax[];
  readonly places: number[];
}

const SHARED = -1;

export function outlineComponent(
  syntax: ComponentSyntax,
  definitions: Definitions,
  report: Report,
): ComponentOutline {
  const name = syntax.name.text;
  const shared = {
    members: syntax.body?.members.filter(({ kind }) => kind !== 'configuration') ?? [],
  };
  const configurations = distinctConfigurations(syntax, report);
  const byName = new Map<string, Namesakes>();
  gather(shared.members, SHARED, byName, report);
  configurations.forEach(({ members }, place) => gather(members, place, byName, report));

  const members = new Map<string, Member>();
  const slots = new Map<string, Slot>();
  const broken = new Set<string>();
  for (const [memberName, namesakes] of byName) {
    const merged = new MemberMerger(definitions, report, configurations.length, namesakes);
    const member = merged.member(memberName);
    if (member) members.set(memberName, member);
    else broken.add(memberName);
    if (member?.kind !== 'value') continue;
    const declarations = namesakes.syntaxes as PropertySyntax[];
    slots.set(memberName, slotOf(name, memberName, merged.declaredType, declarations));
  }
  const behaviors = outlineBehaviors([shared, ...configurations]);
  return { name, members, slots, broken, ...behaviors, shared, configurations };
}

export function isDeclaration(member: MemberSyntax): member is DeclarationSyntax {
  return member.kind === 'property' || member.kind === 'port' || member.kind === 'instance';
}

export function isVariable(member: MemberSyntax): member is PropertySyntax {
  return member.kind === 'property' && member.role === 'var';
}

function distinctConfigurations(
  syntax: ComponentSyntax,
  report: Report,
): ComponentOutline['configurations'] {
  const byName = new Map<string, ConfigurationSyntax>();
  for (const member of syntax.body?.members ?? []) {
    if (member.kind !== 'configuration') continue;
    const { text } = member.name;
    if (!byName.has(text)) byName.set(text, member);
    else report('duplicate-name', `There is already a configuration '${text}'.`, member.name);
  }
  if (byName.size === 0) return [{ name: 'default', members: [] }];
  return [...byName].map(([name, { body, from, to }]) => ({
    name,
    members: body?.members ?? [],
    span: { from, to },
  }));
}

function gather(
  members: readonly MemberSyntax[],
  place: number,
  byName: Map<string, Namesakes>,
  report: Report,
): void {
  for (const member of members) {
    if (member.kind === 'behavior') {
      const variables = member.body.members.filter(isVariable);
      gather(variables, place, byName, report);
    }
    if (member.kind === 'configuration') {
      report('misplaced', 'Configurations do not nest.', member.name);
    }
    if (!isDeclaration(member)) continue;
    const { text } = member.name;
    const namesakes = byName.get(text);
    const last = namesakes?.places.at(-1);
    if (!namesakes) byName.set(text, { syntaxes: [member], places: [place] });
    else if (last === place)
      report('duplicate-name', `'${text}' is already declared.`, member.name);
    else if (last === SHARED) {
      const message = `'${text}' is already declared outside the configurations, and so in each of them.`;
      report('duplicate-name', message, member.name);
    } else {
      namesakes.syntaxes.push(member);
      namesakes.places.push(place);
    }
  }
}

/** Makes one member of the declarations of a name, provided that they agree. */
class MemberMerger {
  declaredType?: ValueType;
  private size?: number;

  constructor(
    private readonly definitions: Definitions,
    private readonly report: Report,
    private readonly configurationCount: number,
    private readonly namesakes: Namesakes,
  ) {}

  member(name: string): Member | undefined {
    const { syntaxes, places } = this.namesakes;
    const first = syntaxes[0]!;
    const shapes = syntaxes.map((syntax) => this.shapeOf(syntax));
    if (shapes.includes(undefined)) return undefined;
    const odd = shapes.findIndex((shape) => shape !== shapes[0]);
    if (odd >= 0) return this.mismatch(syntaxes[odd]!, shapes[odd]!, shapes[0]!);

    const { size } = this;
    const presence = this.presenceAt(places);
    if (first.kind === 'property') {
      const type = this.declaredType ?? INTEGER;
      return { kind: 'value', name, presence, role: first.role ?? 'property', type };
    }
    if (first.kind === 'port') {
      const { direction, type } = first;
      return { kind: 'port', name, size, presence, direction, portType: type.text };
    }
    const types = (syntaxes as InstanceSyntax[]).map(({ type }) => type.text);
    const alternatives = new Map<string, Presence>();
    for (const type of new Set(types)) {
      alternatives.set(type, this.presenceAt(places.filter((_, at) => types[at] === type)));
    }
    const member: Member = { kind: 'subcomponent', name, size, presence, alternatives };
    return first.size?.kind === 'any-size' ? { ...member, isAnySize: true } : member;
  }

  private presenceAt(places: readonly number[]): Presence {
    return places[0] === SHARED || places.length === this.configurationCount ? 'always' : places;
  }

  private mismatch(syntax: DeclarationSyntax, here: string, earlier: string): undefined {
    const message = `'${syntax.name.text}' is declared as '${here}' here, but as '${earlier}' in another configuration.`;
    return this.report('member-mismatch', message, syntax.name);
  }

  /** What must agree, in words; nothing if the declaration has an error. */
  private shapeOf(syntax: DeclarationSyntax): string | undefined {
    if (syntax.kind === 'property') return this.valueShape(syntax);
    const isKnown = syntax.kind === 'port' ? this.isPortType(syntax) : this.isComponent(syntax);
    const size = this.sizeOf(syntax);
    if (!isKnown || size === undefined) return undefined;
    return (
      (syntax.kind === 'port' ? `${syntax.direction} ${syntax.type.text}` : 'component') + size
    );
  }

  private valueShape(syntax: PropertySyntax): string | undefined {
    if (!syntax.role) {
      const fix = replacement(
        { from: syntax.from, to: syntax.from },
        'property ',
        "Add 'property'",
      );
      const message =
        "In a component, a value starts with 'property', 'quality' or 'parameter', and a named predicate with 'constraint'.";
      return this.report('misplaced', message, syntax.name, fix);
    }
    if (!isWellDeclared(syntax, this.report)) return undefined;
    if (!syntax.type) return syntax.role;
    const type = checkType(syntax.type, this.definitions, this.report, false);
    if (!type) return undefined;
    const earlier = (this.declaredType ??= type);
    if (earlier === type || typeText(earlier) === typeText(type)) return syntax.role;
    return this.mismatch(syntax, typeText(type), typeText(earlier));
  }

  private sizeOf({ kind, size: syntax }: PortSyntax | InstanceSyntax): string | undefined {
    if (!syntax) return '';
    if (syntax.kind === 'any-size') {
      if (kind === 'port')
        return this.report('misplaced', "Only an array of components has any size, '[*]'.", syntax);
      this.size = 1;
      return '[*]';
    }
    const size = checkWholeConstant(syntax, 'A size', this.definitions, this.report);
    if (!size) return undefined;
    if (size.lt(0)) return this.report('index-range', `A size is 0 or more, not ${size}.`, syntax);
    if (size.gt(LIMITS.arraySize)) {
      const message = `An array has at most ${LIMITS.arraySize.toLocaleString('en')} elements.`;
      return this.report('limit', message, syntax);
    }
    this.size = size.valueOf();
    return `[${this.size}]`;
  }

  private isPortType({ type, direction }: PortSyntax): boolean | undefined {
    const wanted = isBudgetDirection(direction) ? 'budget' : 'channel';
    const kind = this.definitions.kindOf(type.text);
    if (kind === wanted || kind === 'typedef') return true;
    if (!kind) {
      const known = [...this.definitions.namesOf(wanted), ...this.definitions.namesOf('typedef')];
      return unknownName(this.report, type, `Unknown ${wanted} '${type.text}'.`, known);
    }
    const message = `'${direction}' takes a ${wanted}, but '${type.text}' is a ${kind}.`;
    if (kind !== 'budget' && kind !== 'channel') return this.report('type-mismatch', message, type);
    const advice = kind === 'budget' ? "'requires' or 'supports'" : "'inputs' or 'outputs'";
    return this.report('port-kind', `${message} Use ${advice}.`, type);
  }

  private isComponent({ type }: InstanceSyntax): boolean | undefined {
    const kind = this.definitions.kindOf(type.text);
    if (kind === 'component') return true;
    if (kind) {
      return this.report('type-mismatch', `'${type.text}' is a ${kind}, not a component.`, type);
    }
    const known = this.definitions.namesOf('component');
    return unknownName(this.report, type, `Unknown component '${type.text}'.`, known);
  }
}
