import type { Compilation } from '../model/compile';
import type { MemberSyntax, TypeSyntax } from '../syntax/ast';
import { type Block, blocksOf, type DeclaringSyntax, type Source, textOf } from './block';
import type { Site } from './item';
import { expressionOf, linksIn, mentionsIn } from './paths';
import { settingsAt } from './settings';

/** A constraint or objective as it is written, errors and all. */
export interface Clause {
  readonly block: Block;
  readonly syntax: MemberSyntax;
  readonly text: string;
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
