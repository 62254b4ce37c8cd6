import type { Compilation } from '../model/compile';
import type { Definitions } from '../model/definitions';
import type { Member } from '../model/model';
import { type ComponentOutline, variesAs } from '../model/outline';
import { typeText } from '../model/value-type';
import { BUILT_IN_NOTES } from './built-in-notes';
import { detailOf, kindText, meaningOf, sizeText } from './describe';
import { definitionsOf } from './references';
import type { ModelSymbol, Occurrence } from './symbol';

export interface Hover {
  /** The declaration in short, as QRML. */
  readonly code: string;
  /** The comment at its declaration, and where it belongs. */
  readonly notes: readonly string[];
}

const MOST_LISTED = 12;

export function hoverOf(compilation: Compilation, symbol: ModelSymbol): Hover {
  const { definitions } = compilation;
  if (symbol.kind === 'built-in') {
    const [code, note] = BUILT_IN_NOTES.get(symbol.name)!;
    return { code, notes: [note] };
  }
  const declared = definitionsOf(compilation, symbol);
  const comment = declared[0] && symbol.kind !== 'binder' && commentAt(compilation, declared[0]);
  const notes = [comment, homeOf(definitions, symbol, declared)];
  return { code: codeOf(definitions, symbol), notes: notes.filter(Boolean) as string[] };
}

function codeOf(definitions: Definitions, symbol: ModelSymbol): string {
  const { kind, name } = symbol;
  if (kind === 'declaration') return declarationCode(definitions, name);
  if (kind === 'event') return `on ${name}`;
  if (!['member', 'field', 'binder', 'literal'].includes(kind)) return `${kind} ${name}`;
  const meaning =
    kind === 'member' || kind === 'field' ? meaningOf(definitions, symbol) : undefined;
  if (meaning?.kind === 'field')
    return `${variesAs(meaning.slot) ?? 'property'} ${name} : ${detailOf(definitions, meaning)}`;
  if (meaning?.kind !== 'member') return name;
  const { member, owner } = meaning;
  const fields = member.kind === 'port' ? fieldLines(definitions, member.portType) : [];
  return block(memberCode(definitions, owner, member), fields);
}

function declarationCode(definitions: Definitions, name: string): string {
  const kind = definitions.kindOf(name);
  if (kind === 'constant') return `const ${name} ${detailOf(definitions, { kind, name })}`;
  const whole = definitions.portType(name)?.fields.get('');
  if (whole) return `${kind} ${name} ${typeText(definitions.typeOf(whole))}`;
  const component = definitions.component(name);
  if (!component) return block(`${kind} ${name}`, fieldLines(definitions, name));
  const members = [...component.members.values()].filter((one) => one.kind !== 'subcomponent');
  const lines = members.map((member) => memberCode(definitions, component, member));
  return block(`${kind} ${name}`, lines);
}

function memberCode(definitions: Definitions, owner: ComponentOutline, member: Member): string {
  if (member.kind === 'value') {
    const type = detailOf(definitions, { kind: 'member', owner, member });
    return `${member.role} ${member.name} : ${type}`;
  }
  const keyword = member.kind === 'port' ? '' : 'component ';
  return `${keyword}${kindText(member)} ${member.name}${sizeText(member)}`;
}

function fieldLines(definitions: Definitions, portType: string): string[] {
  const slots = [...(definitions.portType(portType)?.fields.values() ?? [])];
  return slots
    .filter(({ name }) => name)
    .map((slot) => `${slot.name} : ${typeText(definitions.typeOf(slot))}`);
}

function block(head: string, lines: readonly string[]): string {
  if (lines.length === 0) return head;
  const shown = lines.slice(0, MOST_LISTED);
  if (lines.length > shown.length) shown.push(`// and ${lines.length - shown.length} more`);
  return `${head} {\n${shown.map((line) => `  ${line}\n`).join('')}}`;
}

function homeOf(
  definitions: Definitions,
  symbol: ModelSymbol,
  declared: readonly Occurrence[],
): string | undefined {
  switch (symbol.kind) {
    case 'declaration': {
      const names = definitions.component(symbol.name)?.configurations.filter(({ span }) => span);
      return names?.length ? `Configurations: ${listOf(names.map(({ name }) => name))}` : undefined;
    }
    case 'member': {
      const member = definitions.component(symbol.owner)?.members.get(symbol.name);
      if (member?.presence === 'always') return `In ${symbol.owner}`;
      const homes = declared.flatMap(({ configuration }) => configuration ?? []);
      return `In ${symbol.owner}${homes.length > 0 ? `, only as ${listOf(homes)}` : ''}`;
    }
    case 'literal':
      return `A literal in ${listOf([...new Set(declared.map(({ owner }) => owner))])}`;
    case 'binder':
      return "Stands for each of the array's indices, from 0";
    default:
      return 'owner' in symbol ? `In ${symbol.owner}` : undefined;
  }
}

function listOf(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The comment lines just above a definition that starts its line, or else the one after it. */
function commentAt({ files, model }: Compilation, definition: Occurrence): string {
  const { text } = files.get(definition.file)!;
  const start = definition.statement?.from ?? model.origins.get(definition.owner)!.offset;
  const lines = text.slice(Math.max(0, start - 2000), start).split('\n');
  if (lines.pop()!.trim() !== '' || definition.symbol.kind === 'literal') return '';
  const above = lines.slice(lines.findLastIndex((line) => !/^\s*(\/[/*]|\*)/.test(line)) + 1);
  const beside = /^[^\n"]*?(\/\/.*)/.exec(text.slice(start, start + 400))?.slice(1) ?? [];
  return (above.length > 0 ? above : beside)
    .map((line) => line.replace(/\*\/\s*$/, '').replace(/^\s*(\/\/+|\/?\*+)/, ''))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}
