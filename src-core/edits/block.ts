import type { Compilation } from '../model/compile';
import type { NamedDeclaration } from '../model/definitions';
import type { TextEdit } from '../model/diagnostic';
import { isDeclaration } from '../model/outline-component';
import type { Scope } from '../model/scope';
import type { BodySyntax, InstanceSyntax, PortSyntax, PropertySyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import type { Site } from './item';
import { refuse } from './refusal';

/** A top-level declaration in its file. The spans of its syntax count from `offset`. */
export interface Source {
  readonly file: string;
  readonly text: string;
  readonly offset: number;
}

/** A pair of braces with members between them. */
export interface Block extends Source, Site {
  readonly body: BodySyntax;
  /** Where the declaration, configuration or port that has the braces starts. */
  readonly start: number;
  /** Set for the block of a port. */
  readonly port?: string;
  readonly scope: Scope;
}

export type DeclaringSyntax = InstanceSyntax | PortSyntax | PropertySyntax;

export function declarationOf(
  { model, files, definitions }: Compilation,
  name: string,
): Source & { readonly syntax: NamedDeclaration } {
  const { file, offset } = model.origins.get(name) ?? refuse(`There is no '${name}' any more.`);
  return { file, offset, text: files.get(file)!.text, syntax: definitions.declarations.get(name)! };
}

/** A declaration's own braces first, then those of its configurations and ports. */
export function blocksOf(compilation: Compilation, name: string): Block[] {
  const { definitions } = compilation;
  if (!definitions.declarations.has(name)) return [];
  const { syntax, ...source } = declarationOf(compilation, name);
  if (!('body' in syntax) || !syntax.body) return [];
  const component = definitions.component(name);
  const scope = { definitions, component, portType: definitions.portType(name) };
  const blocks: Block[] = [{ ...source, component: name, body: syntax.body, start: 0, scope }];
  const indices = new Map(component?.configurations.map(({ span }, index) => [span?.from, index]));

  for (const outer of blocks) {
    for (const member of outer.body.members) {
      if (!('body' in member) || !member.body || member.kind === 'behavior') continue;
      const [body, start] = [member.body, member.from];
      if (member.kind === 'port') {
        const portType = definitions.portType(member.type.text);
        blocks.push({
          ...outer,
          body,
          start,
          port: member.name.text,
          scope: { ...outer.scope, portType },
        });
        continue;
      }
      const index = indices.get(member.from);
      if (index === undefined) continue;
      const configuration = member.name.text;
      blocks.push({
        ...outer,
        body,
        start,
        configuration,
        scope: { ...scope, configuration: index },
      });
    }
  }
  return blocks;
}

export function blockAt(compilation: Compilation, { component, configuration }: Site): Block {
  const blocks = blocksOf(compilation, component);
  const block = blocks.find((one) => one.configuration === configuration && !one.port);
  if (block) return block;
  const { syntax } = declarationOf(compilation, component);
  return refuse(
    blocks.length > 0
      ? `'${component}' has no configuration '${configuration}'.`
      : `The ${syntax.kind} '${component}' is a single value, and holds nothing else.`,
  );
}

/** The blocks of every declaration in whose text one of the words occurs. */
export function blocksMentioning(compilation: Compilation, words: readonly string[]): Block[] {
  return [...compilation.definitions.declarations.keys()].flatMap((name) => {
    const source = declarationOf(compilation, name);
    const text = textOf(source, source.syntax).normalize();
    return words.some((word) => text.includes(word)) ? blocksOf(compilation, name) : [];
  });
}

/** Each place where a member is declared; that of the site's configuration comes first. */
export function declarationsOf(
  compilation: Compilation,
  site: Site,
  name: string,
): { block: Block; syntax: DeclaringSyntax }[] {
  const isElsewhere = ({ block }: { block: Block }): number =>
    Number(block.configuration !== site.configuration);
  return blocksOf(compilation, site.component)
    .flatMap((block) =>
      block.body.members
        .filter(isDeclaration)
        .filter((syntax) => syntax.name.text === name)
        .map((syntax) => ({ block, syntax })),
    )
    .sort((a, b) => isElsewhere(a) - isElsewhere(b));
}

export function textOf({ text, offset }: Source, { from, to }: Span): string {
  return text.slice(offset + from, offset + to);
}

export function replace({ file, offset }: Source, { from, to }: Span, insert: string): TextEdit {
  return { file, from: offset + from, to: offset + to, insert };
}

export function insertAt(source: Source, at: number, insert: string): TextEdit {
  return replace(source, { from: at, to: at }, insert);
}

export function holds(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
