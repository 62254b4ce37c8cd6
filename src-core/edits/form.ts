import type { Compilation } from '../model/compile';
import { fieldKey } from '../model/expression';
import { isPresentIn, type Member } from '../model/model';
import type { MemberSyntax, TypeSyntax } from '../syntax/ast';
import { type Block, blocksOf, type DeclaringSyntax, type Source, textOf } from './block';
import type { Gesture } from './gesture';
import type { Site } from './item';
import { expressionOf, linksIn, mentionsIn } from './paths';

/** A constraint or objective as it is written, errors and all. */
export interface Clause {
  readonly block: Block;
  readonly syntax: MemberSyntax;
  readonly text: string;
}

/** A property or a port's field, with the equation that gives it its value at a site. */
export interface Setting {
  readonly path: string;
  readonly member: Member;
  readonly text: string;
  /** Says where else it is set. */
  readonly hint: string;
  /** The member that holds the equation, if there is one. */
  readonly equation?: Equation;
  /** Empty text leaves the value free. */
  change(text: string): Gesture;
}

interface Equation {
  readonly path: string;
  readonly block: Block;
  readonly syntax: MemberSyntax;
  readonly text: string;
  /** The constraint's text up to its right side. */
  readonly start: string;
}

export function settingsAt(compilation: Compilation, site: Site): Setting[] {
  const { components, portTypes } = compilation.model;
  const component = components.get(site.component);
  const index =
    component?.configurations.findIndex(({ name }) => name === site.configuration) ?? -1;
  const blocks = blocksOf(compilation, site.component);
  const equations = blocks.flatMap(equationsIn);
  const own = blocks.find(({ configuration }) => configuration === site.configuration);
  const properties = own?.body.members.filter((syntax) => syntax.kind === 'property') ?? [];

  return [...(component?.members.values() ?? [])].flatMap((member) => {
    if (member.kind === 'subcomponent' || !isPresentIn(member.presence, index)) return [];
    const port = member.size === undefined ? member.name : `${member.name}[...]`;
    const fields = member.kind === 'port' ? portTypes.get(member.portType)?.fields.keys() : [''];
    return [...(fields ?? [])].map((field) => {
      const path = fieldKey(port, field);
      const isDeclaredHere = properties.some(({ name }) => name.text === path);
      return settingOf(
        site,
        { member, path, isDeclaredHere },
        equations.filter((one) => one.path === path),
      );
    });
  });
}

/** The site's constraints and objectives, without its links and what `settingsAt` shows. */
export function clausesAt(compilation: Compilation, site: Site): Clause[] {
  const shown = new Set(settingsAt(compilation, site).map(({ equation }) => equation?.syntax));
  return blocksOf(compilation, site.component)
    .filter(({ configuration }) => configuration === site.configuration)
    .flatMap((block) => block.body.members.map((syntax) => clauseOf(block, syntax)))
    .filter(({ syntax }) => {
      if (syntax.kind !== 'constraint') return syntax.kind === 'objective';
      return !shown.has(syntax) && linksIn(syntax.predicate).length === 0;
    });
}

export function isAbout({ block, syntax }: Clause, member: string): boolean {
  if (block.port === member) return true;
  const mentions = mentionsIn(block.scope, expressionOf(syntax));
  return mentions.some(({ path }) => path.segments[0]!.text === member);
}

/** A constraint that would make sense here, about the member if one is given. */
export function exampleConstraint(
  compilation: Compilation,
  site: Site,
  about?: string,
): string | undefined {
  const { components, portTypes } = compilation.model;
  const [field] = portTypes.get(site.component)?.fields.keys() ?? [];
  if (field) return `${about ?? field} > 0`;
  const member = components.get(site.component)?.members.get(about ?? '');
  const [part] = member?.kind === 'subcomponent' ? member.alternatives.keys() : [];
  const settings = settingsAt(compilation, part ? { component: part } : site).filter(
    (setting) => part ?? (about ?? setting.member.name) === setting.member.name,
  );
  const path = (settings.find((setting) => setting.member.kind === 'value') ?? settings[0])?.path;
  const holder = part ? `${about}${member?.size === undefined ? '' : '[...]'}.` : '';
  return path && `${holder}${path} <= 10`;
}

export function clauseOf(block: Block, syntax: MemberSyntax): Clause {
  const to = expressionOf(syntax)?.to ?? syntax.to;
  const text = textOf(block, { from: syntax.from, to });
  return { block, syntax, text: text.replace(/^constraint\s+(?=[^\s:]+\s*:)/, '') };
}

/** The parts of a member's declaration as written, each as a `set` gesture takes it. */
export function partsOf(
  source: Source,
  syntax: DeclaringSyntax,
): Record<'keyword' | 'type' | 'ordering' | 'size', string> {
  if (syntax.kind === 'property') {
    return { keyword: syntax.role ?? 'property', size: '', ...typeParts(source, syntax.type) };
  }
  const keyword = syntax.kind === 'port' ? syntax.direction : 'component';
  const size = syntax.size ? textOf(source, syntax.size) : '';
  return { keyword, type: syntax.type.text, ordering: '', size };
}

/** An enumeration's own order counts as part of its type. */
export function typeParts(source: Source, type?: TypeSyntax): Record<'type' | 'ordering', string> {
  if (!type) return { type: '', ordering: '' };
  const kind = type.ordering?.kind;
  if (kind === 'chains') return { type: textOf(source, type), ordering: kind };
  const ordering = kind === 'additive' ? kind : kind && kind !== '=' ? `ordered by ${kind}` : '';
  return { type: textOf(source, type.base), ordering };
}

function settingOf(
  site: Site,
  { member, path, isDeclaredHere }: Pick<Setting, 'member' | 'path'> & { isDeclaredHere: boolean },
  all: readonly Equation[],
): Setting {
  const equation = all.find(({ block }) => block.configuration === site.configuration);
  const shared = all.find(({ block }) => block.configuration === undefined);
  let hint = 'Not set';
  if (site.configuration !== undefined && shared) hint = `${shared.text} (shared)`;
  if (site.configuration === undefined && all.some((one) => one !== equation))
    hint = 'Set per configuration';

  const change = (text: string): Gesture => {
    const { component } = site;
    if (equation ? equation.syntax.kind === 'property' : isDeclaredHere) {
      return {
        kind: 'set',
        item: { kind: 'member', ...site, name: member.name },
        part: 'value',
        text,
      };
    }
    if (!equation) return { kind: 'add-constraint', ...site, text: `${path} = ${text}` };
    return {
      kind: 'rewrite',
      component,
      at: equation.syntax.from,
      text: text && equation.start + text,
    };
  };
  return { path, member, text: equation?.text ?? '', hint, equation, change };
}

function equationsIn(block: Block): Equation[] {
  return block.body.members.flatMap((syntax): Equation[] => {
    if (syntax.kind === 'property' && syntax.initialiser) {
      const text = textOf(block, syntax.initialiser);
      return [{ path: syntax.name.text, block, syntax, text, start: '' }];
    }
    const predicate = syntax.kind === 'constraint' ? syntax.predicate : undefined;
    if (predicate?.kind !== 'comparison' || predicate.comparator !== '=') return [];
    const { left, right } = predicate;
    if (left.kind !== 'path') return [];
    let path = left.segments
      .map(({ text, index }) => text + (index === '...' ? '[...]' : index ? '[]' : ''))
      .join('.');
    if (block.port && block.scope.portType?.fields.has(path)) {
      const isArray = block.scope.component?.members.get(block.port)?.size !== undefined;
      path = `${block.port}${isArray ? '[...]' : ''}.${path}`;
    }
    const start = textOf(block, { from: syntax.from, to: right.from });
    return [{ path, block, syntax, text: textOf(block, right), start }];
  });
}
