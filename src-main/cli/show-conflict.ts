import type { Conflict, ConflictEntry, Repairs } from '@core/contract/conflict';
import { conflictCaption, repairsCaption } from '@core/contract/conflict-captions';
import type { Compilation } from '@core/model/compile';
import type { Location } from '@core/model/model';
import { colors } from './colors';
import { positionOf, printable } from './show-diagnostic';

const MOST_PRINTED = { minimal: 60, cutShort: 12 };
const STATEMENT_WIDTH = 100;

export function conflictJson(compilation: Compilation, conflict: Conflict): object {
  const statements = conflict.groups.flatMap(
    ({ entries, title, component, configuration, instances }) =>
      entries.map(({ kind, text, name, sentence, location }) => ({
        ...placeJson(compilation, location),
        ...{ text, kind, name, sentence, of: title, component, configuration, instances },
      })),
  );
  return { minimal: conflict.isMinimal, findings: conflict.findings, statements };
}

export function repairsJson(compilation: Compilation, { repairs, isComplete }: Repairs): object {
  const listed = repairs.map(({ kind, title, detail, pin, edits }) => ({
    ...{ kind, title, detail, pin },
    edits: edits.map((edit) => {
      const end = positionOf(compilation, { ...edit, from: edit.to });
      const { insert } = edit;
      return { ...placeJson(compilation, edit), endLine: end.line, endColumn: end.column, insert };
    }),
  }));
  return { repairs: listed, repairsComplete: isComplete };
}

export function conflictText(compilation: Compilation, conflict: Conflict): string {
  const lines = conflict.findings.map((finding) => `  ${colors.bold(printable(finding))}`);
  const all = conflict.groups.flatMap((group) => group.entries.map((entry) => ({ group, entry })));
  if (all.length === 0) return lines.join('\n');
  const advice = conflict.isMinimal ? '' : ' Allow more time with --explain SECONDS.';
  lines.push('', `  ${conflictCaption(conflict)}${advice}`);

  const shown = all.slice(0, MOST_PRINTED[conflict.isMinimal ? 'minimal' : 'cutShort']);
  const places = shown.map(({ entry }) => placeText(compilation, entry.location) ?? '--pin');
  const width = Math.max(...places.map(({ length }) => length));
  shown.forEach(({ group, entry }, at) => {
    const type = group.title.includes(group.component) ? '' : colors.dim(` (${group.component})`);
    if (group !== shown[at - 1]?.group) lines.push(`    ${colors.cyan(group.title)}${type}`);
    lines.push(`      ${colors.dim(places[at]!.padEnd(width))}  ${entryText(entry)}`);
  });
  if (all.length > shown.length)
    lines.push(`    and ${all.length - shown.length} more, which --json lists`);
  return lines.join('\n');
}

export function repairsText(compilation: Compilation, found: Repairs): string {
  const lines = found.repairs.map(({ title, detail, location }) => {
    const place = location ? colors.dim(`  ${placeText(compilation, location)}`) : '';
    return `    ${colors.green(shortened(title))} ${shortened(`(${detail})`)}${place}`;
  });
  return [`  ${repairsCaption(found)}`, ...lines].join('\n');
}

function entryText({ name, text }: ConflictEntry): string {
  return shortened(name ? `${name}: ${text}` : text);
}

function shortened(text: string): string {
  return printable(text.length > STATEMENT_WIDTH ? `${text.slice(0, STATEMENT_WIDTH)}…` : text);
}

/** A pin is at line 0. */
function placeJson(compilation: Compilation, location?: Location): object {
  if (!location) return { file: compilation.model.entry, line: 0, column: 0 };
  return { file: location.file, ...positionOf(compilation, location) };
}

function placeText(compilation: Compilation, location?: Location): string | undefined {
  if (!location) return undefined;
  const { line, column } = positionOf(compilation, location);
  return printable(`${location.file}:${line}:${column}`);
}
