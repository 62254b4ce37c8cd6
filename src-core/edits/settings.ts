import { groupBy } from '../group-by';
import type { Compilation } from '../model/compile';
import { fieldKey } from '../model/expression';
import { isPresentIn, type Member } from '../model/model';
import type { MemberSyntax } from '../syntax/ast';
import { type Block, blocksOf, textOf } from './block';
import type { Gesture } from './gesture';
import type { Site } from './item';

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
  change(text: string): Gesture[];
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
  if (!component) return [];
  const index = component.configurations.findIndex(({ name }) => name === site.configuration);
  const blocks = blocksOf(compilation, site.component);
  const byPath = groupBy(blocks.flatMap(equationsIn), ({ path }) => path);

  return [...component.members.values()].flatMap((member) => {
    if (member.kind === 'subcomponent' || !isPresentIn(member.presence, index)) return [];
    const name = member.size === undefined ? member.name : `${member.name}[...]`;
    const fields = member.kind === 'port' ? portTypes.get(member.portType)?.fields.keys() : [''];
    return [...(fields ?? [])].map((field): Setting => {
      const path = fieldKey(name, field);
      const all = byPath.get(path) ?? [];
      const equation = all.find(({ block }) => block.configuration === site.configuration);
      const change = (text: string): Gesture[] =>
        equation ? [rewritten(equation, text)] : newValue(blocks, site, path, all, text);
      return {
        path,
        member,
        text: equation?.text ?? '',
        hint: hintOf(site, all),
        equation,
        change,
      };
    });
  });
}

function hintOf({ configuration }: Site, all: readonly Equation[]): string {
  if (configuration === undefined) {
    return all.some(({ block }) => block.configuration) ? 'Set per configuration' : 'Not set';
  }
  const shared = all.find(({ block }) => block.configuration === undefined);
  return shared ? `${shared.text} (shared)` : 'Not set';
}

/**
 * Equations do not override each other; they contradict. So a shared value replaces those of the
 * configurations, and one configuration's own value hands the shared one down to the others.
 */
function newValue(
  blocks: readonly Block[],
  { configuration }: Site,
  path: string,
  all: readonly Equation[],
  text: string,
): Gesture[] {
  const bodies = blocks.filter(({ port }) => !port);
  const own = written(
    bodies.find((block) => block.configuration === configuration)!,
    path,
    text,
  );
  if (configuration === undefined) {
    const lastFirst = all.toSorted((a, b) => b.syntax.from - a.syntax.from);
    return [...lastFirst.map((equation) => rewritten(equation, '')), own];
  }
  const shared = all.find(({ block }) => block.configuration === undefined);
  if (!shared) return [own];
  const others = bodies.filter(
    (block) => ![undefined, configuration].includes(block.configuration),
  );
  return [rewritten(shared, ''), ...others.map((block) => written(block, path, shared.text)), own];
}

function written({ component, configuration, body }: Block, path: string, text: string): Gesture {
  const site = { component, configuration };
  const takesInitialiser = body.members.some(
    (syntax) => syntax.kind === 'property' && syntax.name.text === path && !syntax.initialiser,
  );
  return takesInitialiser
    ? { kind: 'set', item: { kind: 'member', ...site, name: path }, part: 'value', text }
    : { kind: 'add-constraint', ...site, text: `${path} = ${text}` };
}

function rewritten({ path, block, syntax, start }: Equation, text: string): Gesture {
  const { component, configuration } = block;
  return syntax.kind === 'property'
    ? {
        kind: 'set',
        item: { kind: 'member', component, configuration, name: path },
        part: 'value',
        text,
      }
    : { kind: 'rewrite', component, at: syntax.from, text: text && start + text };
}

/** A named constraint states a requirement, and so is no mere value. */
function equationsIn(block: Block): Equation[] {
  return block.body.members.flatMap((syntax): Equation[] => {
    if (syntax.kind === 'property' && syntax.initialiser) {
      const text = textOf(block, syntax.initialiser);
      return [{ path: syntax.name.text, block, syntax, text, start: '' }];
    }
    const predicate = syntax.kind === 'constraint' && !syntax.name ? syntax.predicate : undefined;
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
