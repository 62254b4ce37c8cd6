import type { ShownValue } from '../contract/solution';
import { pathOf } from '../model/expression';
import { configurationsOf, titleOf, valueMembersOf } from './block-shape';
import type { Block, Diagram, Port, Wire } from './diagram';
import type { Element } from './hit';
import type { Entry, Reading } from './reading';

const MAX_ROWS = 14;

/** All there is to say about something drawn, with nothing rounded or cut short. */
export interface Description {
  readonly title: string;
  readonly detail?: string;
  readonly rows?: readonly (readonly [name: string, value: string])[];
}

export function describe(diagram: Diagram, element: Element, reading?: Reading): Description {
  if (element.kind === 'block') return describeBlock(element.block, reading);
  if (element.kind === 'port') return describePort(diagram, element.port, reading);
  return describeWire(diagram, element.wire, reading);
}

export function fullText({ text, exact }: ShownValue): string {
  return text === exact ? text : `${text} (exactly ${exact})`;
}

function describeBlock(block: Block, reading?: Reading): Description {
  const title = `${titleOf(block)}: ${block.type}`;
  if (!block.component) return { title, detail: 'The model declares no such component.' };
  const hasChoice = configurationsOf(block.component).length > 0;
  const elected = (hasChoice ? (reading?.electedIn(block) ?? []) : []).map(([name, times]) =>
    block.count === undefined ? name : `${times} × ${name}`,
  );
  const values = valueMembersOf(block.component).flatMap(({ name }): Entry[] => {
    const value = reading?.valueIn(block, name);
    return value ? [[name, value]] : [];
  });
  const loads = block.rows.flatMap((row) => {
    const load = row.kind === 'gauge' && reading?.loadOn(block, row.key);
    return load ? [[row.key, `${fullText(load.used)} of ${fullText(load.offered)}`] as const] : [];
  });
  const detail = block.isElsewhere
    ? `Declared in the configuration ${block.item.configuration}; a shared link names it.`
    : elected.length > 0
      ? `Elected: ${elected.join(', ')}`
      : undefined;
  return { title, detail, rows: [...rowsOf(values), ...loads] };
}

function describePort({ blocks }: Diagram, port: Port, reading?: Reading): Description {
  const block = blocks.get(port.block ?? '');
  const notes = [
    `${port.member.direction} ${port.member.portType}`,
    ...(port.member.presence === 'always' ? [] : ['only in some configurations']),
    ...(reading?.isUnserved(port, block) ? ['no link serves it'] : []),
  ];
  return {
    title: port.id,
    detail: notes.join(' · '),
    rows: rowsOf(reading?.valuesAt(port, block)),
  };
}

function describeWire({ ports }: Diagram, wire: Wire, reading?: Reading): Description {
  const { link } = wire.links[0]!;
  const [provider, consumer] =
    wire.links.length === 1
      ? [pathOf(link.provider), pathOf(link.consumer)]
      : [wire.provider, wire.consumer];
  const made = reading?.madeLinks(wire).length;
  const outcome = wire.links.length > 1 ? `${made} made` : made ? 'made' : 'not made';
  const notes = [
    link.portType,
    ...(wire.links.length > 1 ? [`${wire.links.length} links`] : []),
    ...(wire.isChoice ? [`the solver’s choice${reading ? `: ${outcome}` : ''}`] : []),
  ];
  return {
    title: wire.isBudget ? `${consumer} runs on ${provider}` : `${provider} outputs to ${consumer}`,
    detail: notes.join(' · '),
    rows: rowsOf(reading?.valuesOn(wire, ports.get(wire.consumer)!)),
  };
}

function rowsOf(entries: readonly Entry[] = []): (readonly [string, string])[] {
  return entries.slice(0, MAX_ROWS).map(([name, value]) => [name || 'value', fullText(value)]);
}
