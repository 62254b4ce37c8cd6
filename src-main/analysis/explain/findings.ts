import { groupBy } from '@core/group-by';
import { componentsUnder } from '@core/model/containment';
import { pathOf } from '@core/model/expression';
import { listed } from '@core/text/listed';
import { isEmpty } from '../consistency/value-codes';
import { type Clause, clausesOf, hasStatement } from './clauses';
import { demandLeads } from './demand-leads';
import type { Inquiry } from './inquiry';
import { type Evidence, LAST_RESORT, type Lead } from './lead';
import { linkLeads } from './link-leads';
import { Relaxer } from './relaxer';
import { Slicer } from './slicer';
import { type Need, needPath } from './unlinked-needs';

const MOST_FINDINGS = 3;
const MOST_LEADS = 24;
/** If so many have led nowhere, the others are unlikely to. */
const BEST_LEADS = 4;

/** Says what clashes. Each number in a sentence is a bound that the solver has proved. */
export async function findingsOf(
  evidence: Evidence,
  needs: readonly Need[] | undefined,
  inquiry: Inquiry,
): Promise<string[]> {
  const { model, root, clauses } = evidence;
  const relaxer = new Relaxer(model, root);
  const slicer = new Slicer(root);
  async function follow(lead: Lead, among: readonly Clause[]): Promise<string | undefined> {
    if (inquiry.isOver) return undefined;
    const { premise } = lead;
    const aside = new Set(lead.aside);
    const rest = slicer.slice(relaxer.keeping(among.filter((clause) => !aside.has(clause))), [
      ...lead.subjects,
      ...(premise ? [premise.predicate] : []),
    ]);
    const finding = await inquiry.ask(rest, (solutions) =>
      lead.follow(premise ? solutions.where(premise.predicate) : solutions),
    );
    return finding && `${premise ? `${premise.text}, ` : ''}${finding}.`;
  }

  const found = new Map<Lead, string>();
  const leads = [...linkLeads(evidence), ...demandLeads(evidence)];
  const best = leads.sort((a, b) => a.rank - b.rank).slice(0, MOST_LEADS);
  for (const [at, lead] of best.entries()) {
    if (at === BEST_LEADS) inquiry.hurry();
    if (found.size + Number(!!needs) >= (lead.rank < LAST_RESORT ? MOST_FINDINGS : 1)) break;
    if (lead.standsAlone && found.size > 0) continue;
    const finding = await follow(lead, clauses);
    if (!finding) continue;
    found.set(lead, finding);
    inquiry.hurry();
  }

  // A conflict holds just enough to fail, so the whole model may miss the mark by more.
  const all = clausesOf(model, root).filter(hasStatement);
  const ids = new Set(clauses.map(({ id }) => id));
  const owners = new Set(clauses.map(({ owner }) => owner));
  const wider =
    found.size === 0 || inquiry.isOver
      ? []
      : [
          ...linkLeads({ ...evidence, clauses: all.filter(({ owner }) => owners.has(owner)) }),
          ...demandLeads({ ...evidence, clauses: all.filter(({ id }) => ids.has(id)) }),
        ];
  const findings = needs ? [aboutNeeds(root, needs)] : [];
  for (const [lead, finding] of found) {
    const whole = all.length > clauses.length && wider.find(({ topic }) => topic === lead.topic);
    const sharper = whole && (await follow(whole, all));
    const hasOthers = sharper && whole.aside.some(({ id }) => !ids.has(id));
    findings.push(sharper || finding);
    if (hasOthers) findings.push(`Even without the rest, ${finding.replace(/^With /, 'with ')}`);
  }
  const isPlain = !!needs || [...found.keys()].some(({ rank }) => rank < LAST_RESORT);
  const told = new Set([...(isPlain ? [] : aboutChoices(evidence)), ...findings]);
  return told.size > 0 ? [...told] : [withoutNumbers(evidence)];
}

function aboutNeeds(root: string, needs: readonly Need[]): string {
  return needs.length > 0
    ? `Nothing is linked to ${listed(needs.map(needPath))}, and ${root} is closed: every need must be served.`
    : `${root} is closed, but its links cannot serve every need at once.`;
}

function aboutChoices({ root, clauses }: Evidence): string[] {
  const choices = clauses
    .filter(({ owner }) => owner === root)
    .flatMap(({ statement }) => statement?.links.filter(({ isChoice }) => isChoice) ?? []);
  if (choices.length === 0) return [];
  const [consumers, providers] = (['consumer', 'provider'] as const).map((end) => [
    ...new Set(choices.map((link) => pathOf(link[end]))),
  ]);
  return [`No way to link ${listed(consumers!)} to ${listed(providers!, 'or')} will do.`];
}

function withoutNumbers({ model, root, clauses }: Evidence): string {
  if (clauses.length === 0) {
    const empty = componentsUnder(model, [root]).flatMap(({ name, members }) =>
      [...members.values()].flatMap((member) => {
        const types =
          member.kind === 'port'
            ? [...model.portTypes.get(member.portType)!.fields.values()]
            : member.kind === 'value'
              ? [member.type]
              : [];
        return types.some(isEmpty) ? [`${name}.${member.name}`] : [];
      }),
    );
    return `No value lies in the type of ${listed(empty)}.`;
  }
  const spent = [...groupBy(clauses, ({ owner }) => owner)].find(([owner, own]) => {
    const count = model.components.get(owner)?.configurations.length ?? 0;
    return count > 2 && new Set(own.flatMap((it) => it.configuration ?? [])).size === count;
  });
  if (spent) {
    const { name, configurations } = model.components.get(spent[0])!;
    return `Whichever of its ${configurations.length} configurations ${name} elects, one of these statements fails.`;
  }
  return clauses.length === 1
    ? 'This statement can never hold.'
    : 'No choice of configurations and values meets all of these statements.';
}
