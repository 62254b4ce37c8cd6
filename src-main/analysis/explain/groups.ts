import type { ConflictEntry, ConflictGroup } from '@core/contract/conflict';
import { groupBy } from '@core/diagram/group-by';
import type { StatementItem } from '@core/edits/item';
import { locate, type Model } from '@core/model/model';
import { listed } from '@core/text/listed';
import type { Clause } from './clauses';
import type { Evidence } from './lead';
import { sentenceOf } from './sentence';
import { pathAlong } from './whereabouts';
import { quote } from './written';

/** The clauses of a conflict as people read them: by instance and configuration, from the top down. */
export function groupsOf(evidence: Evidence): ConflictGroup[] {
  const { model, clauses, whereabouts } = evidence;
  const bodies = groupBy(clauses, ({ owner, configuration }) => `${owner} ${configuration}`);
  return [...bodies.values()].map((group) => {
    const { component, configuration } = itemOf(model, group[0]!);
    return {
      component,
      configuration,
      title: titleOf(evidence, group[0]!),
      instances: whereabouts.instances(component).map(pathAlong),
      involved: whereabouts.involved(component).map(pathAlong),
      entries: group.map((clause) => entryOf(evidence, clause)),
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

export function entryOf({ model, writings }: Evidence, clause: Clause): ConflictEntry {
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

export function itemOf(model: Model, { owner, configuration, index }: Clause): StatementItem {
  const body = model.components.get(owner)?.configurations[configuration ?? -1];
  return { kind: 'statement', component: owner, configuration: body?.name, statement: index };
}
