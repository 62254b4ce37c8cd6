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
import { type Need, needPath } from './unlinked-needs';

const MOST_FINDINGS = 3;
const MOST_LEADS = 24;

/** Says what clashes. Each number in a sentence is a bound that the solver has proved. */
export async function findingsOf(
  evidence: Evidence,
  needs: readonly Need[] | undefined,
  inquiry: Inquiry,
): Promise<string[]> {
  const { model, root, clauses } = evidence;
  const relaxer = new Relaxer(model, root);
  async function follow(lead: Lead, among: readonly Clause[]): Promise<string | undefined> {
    if (inquiry.isOver) return undefined;
    const { premise } = lead;
    const aside = new Set(lead.aside);
    const rest = relaxer.keeping(among.filter((clause) => !aside.has(clause)));
    const finding = await inquiry.ask(rest, (solutions) =>
      lead.follow(premise ? solutions.where(premise.predicate) : solutions),
    );
    return finding && `${premise ? `${premise.text}, ` : ''}${finding}.`;
  }

  const found = new Map<Lead, string>();
  const leads = [...linkLeads(evidence), ...demandLeads(evidence)];
  for (const lead of leads.sort((a, b) => a.rank - b.rank).slice(0, MOST_LEADS)) {
    if (found.size + Number(!!needs) >= (lead.rank < LAST_RESORT ? MOST_FINDINGS : 1)) break;
    if (lead.standsAlone && found.size > 0) continue;
    const finding = await follow(lead, clauses);
    if (finding) found.set(lead, finding);
  }

  // A conflict holds just enough to fail, so the whole model may miss the mark by more.
  const all = clausesOf(model, root).filter(hasStatement);
  const ids = new Set(clauses.map(({ id }) => id));
  const owners = new Set(clauses.map(({ owner }) => owner));
  const wider = [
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
  return clauses.length === 1
    ? 'This statement can never hold.'
    : 'No choice of configurations and values meets all of these statements.';
}
