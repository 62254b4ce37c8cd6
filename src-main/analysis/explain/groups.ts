import type { ConflictEntry, ConflictGroup } from '@core/contract/conflict';
import { groupBy } from '@core/group-by';
import type { StatementItem } from '@core/edits/item';
import { joinPath, pathOf, placesIn } from '@core/model/expression';
import { locate, type Model, type Statement } from '@core/model/model';
import { listed } from '@core/text/listed';
import type { Clause } from './clauses';
import type { Evidence } from './lead';
import { sentenceOf } from './sentence';
import { type Need, needPath } from './unlinked-needs';
import { pathAlong, type Way } from './whereabouts';
import { quote } from './written';

const MOST_PATHS = 20_000;

/** The clauses of a conflict as people read them: by instance and configuration, from the top down. */
export function groupsOf(evidence: Evidence, needs: readonly Need[] = []): ConflictGroup[] {
  const { model, clauses, whereabouts } = evidence;
  const most = Math.ceil(MOST_PATHS / (clauses.length + 1));
  const bodies = groupBy(clauses, ({ owner, configuration }) => `${owner} ${configuration}`);
  return [...bodies.values()].map((group) => {
    const { component, configuration } = itemOf(model, group[0]!);
    const ways = whereabouts.involved(component);
    return {
      component,
      configuration,
      title: titleOf(evidence, group[0]!),
      instances: whereabouts.instances(component).map(pathAlong),
      way: (ways[0] ?? []).map(({ key: step, component: part }) => ({ step, component: part })),
      entries: group.map((clause) => ({
        ...entryOf(evidence, clause),
        paths: clause.statement ? pathsOf(clause.statement, ways, most) : needs.map(needPath),
      })),
    };
  });
}

/** Whose a clause is: `cams[0] and cams[1] as eco`. */
export function titleOf({ model, root, whereabouts }: Evidence, clause: Clause): string {
  const { component, configuration } = itemOf(model, clause);
  if (model.portTypes.has(component)) return `every ${component} port`;
  const paths = whereabouts.involved(component).map((way) => pathAlong(way) || root);
  const who = paths.length > 3 || paths.length === 0 ? `every ${component}` : listed(paths);
  return configuration === undefined ? who : `${who} as ${configuration}`;
}

export function entryOf(
  { model, writings }: Evidence,
  clause: Clause,
): Omit<ConflictEntry, 'paths'> {
  const { id, owner, statement } = clause;
  if (!statement) {
    const location = locate(model, owner, { from: 0, to: 'closed'.length });
    return { id, kind: 'closed', text: 'closed', sentence: 'every need must be served', location };
  }
  const written = writings.of(statement);
  if (!written) {
    const text = statement.name!;
    const sentence = text.replace(/^(.*?)=/, (_, path) => `${path || owner} is pinned to `);
    return { id, kind: 'pin', text, sentence };
  }
  return {
    id,
    kind: 'statement',
    text: quote(written, written.syntax),
    name: statement.name,
    sentence: sentenceOf(written),
    location: locate(model, owner, written.syntax),
    item: itemOf(model, clause),
  };
}

function pathsOf({ predicate }: Statement, ways: readonly Way[], most: number): string[] {
  const named = placesIn(predicate).map(pathOf);
  const paths = new Set(ways.slice(0, most).map(pathAlong));
  for (const instance of [...paths]) {
    for (const path of paths.size < 2 * most ? named.slice(0, most) : [])
      paths.add(joinPath(instance, path));
  }
  return [...paths];
}

function itemOf(model: Model, { owner, configuration, index }: Clause): StatementItem {
  const body = model.components.get(owner)?.configurations[configuration ?? -1];
  return { kind: 'statement', component: owner, configuration: body?.name, statement: index };
}
