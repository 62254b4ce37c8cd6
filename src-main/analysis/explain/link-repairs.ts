import type { Repair } from '@core/contract/conflict';
import type { Connect } from '@core/edits/gesture';
import { connectionFault } from '@core/edits/link-ends';
import { portsAt } from '@core/edits/link-options';
import { planEdit } from '@core/edits/plan-edit';
import type { Compilation } from '@core/model/compile';
import { joinPath } from '@core/model/expression';
import { listed } from '@core/text/listed';
import type { Evidence } from './lead';
import type { Trial } from './trial';
import { type Need, unlinkedNeeds } from './unlinked-needs';

const MOST_NEEDS = 4;
const MOST_TRIED = 12;

/** For a closed system with needs that nothing is linked to: the ways to link them all. */
export async function* linkRepairs(trial: Trial, evidence: Evidence): AsyncGenerator<Repair> {
  const { compilation } = trial.question;
  const needs = (await unlinkedNeeds(evidence, trial.inquiry)) ?? [];
  if (needs.length === 0 || needs.length > MOST_NEEDS) return;

  const combinations = needs.reduce<Connect[][]>(
    (earlier, need) => {
      const wires = wiresFor(compilation, need);
      return earlier.flatMap((some) => wires.map((wire) => [...some, wire])).slice(0, MOST_TRIED);
    },
    [[]],
  );
  for (const wires of combinations) {
    const plan = planEdit(compilation, wires);
    if ('refusal' in plan || !(await trial.solve(plan.edits))) continue;
    const title = `Link ${listed(wires.map(({ from, to }) => `${from} to ${to}`))}`;
    const detail = `in ${listed([...new Set(wires.map(({ component }) => component))])}`;
    yield { kind: 'link', title, detail, edits: plan.edits };
  }
}

/** To each port of a neighbour or of the parent that fits. */
function wiresFor(compilation: Compilation, { instance, key }: Need): Connect[] {
  const { component, configuration } = instance.parent!;
  const isShared = component.shared.declarations.some(
    ({ member }) => member.name === instance.key.replace(/\[.*/, ''),
  );
  const site = {
    component: component.name,
    configuration: isShared ? undefined : configuration.name,
  };
  const from = joinPath(instance.key, key);
  return portsAt(compilation, site)
    .filter(({ path }) => !path.startsWith(`${instance.key}.`))
    .filter(({ path }) => !connectionFault(compilation, site, from, path))
    .map(({ path }) => ({ kind: 'connect', ...site, from, to: path }));
}
