import type { ConflictEntry } from '../contract/conflict';
import type { StatementItem } from '../edits/item';
import type { Diagram } from './diagram';

/** The blocks, ports and wires that the entries are about, on the diagram of the instance at `path`. */
export function conflictMarks(
  diagram: Diagram,
  path: string,
  entries: readonly Pick<ConflictEntry, 'paths' | 'item'>[],
): Set<string> {
  const prefix = path === '' ? '' : `${path}.`;
  const marked = new Set<string>();
  for (const full of new Set(entries.flatMap(({ paths }) => paths))) {
    if (!full.startsWith(prefix)) continue;
    let ids = [''];
    for (const step of full.slice(prefix.length).split('.')) {
      // An array may be drawn as one stack, or one port.
      const steps = [...new Set([step, step.replace(/\[.*/, '')])];
      ids = ids.flatMap((id) => steps.map((one) => (id ? `${id}.${one}` : one))).slice(0, MOST_IDS);
      for (const id of ids) if (diagram.blocks.has(id) || diagram.ports.has(id)) marked.add(id);
    }
  }

  const statements = new Set(entries.flatMap(({ item }) => (item ? [idOf(item)] : [])));
  for (const { id, links } of diagram.wires.values()) {
    if (links.some(({ item }) => statements.has(idOf(item)))) marked.add(id);
  }
  return marked;
}

const MOST_IDS = 16;

function idOf({ component, configuration, statement }: StatementItem): string {
  return `${component} ${configuration} ${statement}`;
}
