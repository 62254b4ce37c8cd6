import type { Budget } from '@core/contract/exploration';
import { shareOf } from '@core/diagram/reading';
import { type Content, element } from '@core/markup/element';
import { joinPath } from '@core/model/expression';
import { budgetsOf } from '../../analysis/explore/budgets';
import type { Subject } from '../subject';
import { muted, note, separated, table, value } from './parts';

const MOST_CONSUMERS = 12;
const NUMBERS = ['Used', 'Offered', 'Headroom'].map((numbers) => ({ numbers }));

export async function budgetsSection(subject: Subject): Promise<Content> {
  const settled = await subject.solution();
  if (!settled) return undefined;
  const { budgets, openNeeds, isTruncated } = await budgetsOf(settled, subject.means());
  if (budgets.length + openNeeds.length === 0) return undefined;
  const needs = openNeeds.map(({ instance, port, portType }) => [
    joinPath(instance, port),
    portType,
  ]);
  return [
    budgets.length > 0 && table(['Provider', ...NUMBERS, 'Load', 'Consumers'], budgets.map(rowOf)),
    needs.length > 0 && [element('h3', {}, 'Unserved needs'), table(['Port', 'Type'], needs)],
    isTruncated && note('Only the top levels of the tree are covered.'),
  ];
}

function rowOf(budget: Budget): Content[] {
  const { instance, field, used, offered, headroom, consumers } = budget;
  const draws: Content[] = consumers
    .slice(0, MOST_CONSUMERS)
    .map((draw) => [muted(`${draw.instance || draw.port}\u00a0`), value(draw.amount)]);
  if (draws.length < consumers.length) draws.push(`and ${consumers.length - draws.length} more`);
  const numbers = [used, offered, headroom].map(value);
  return [joinPath(instance, field), ...numbers, loadOf(budget), separated(draws, ', ')];
}

function loadOf({ ordering, used, offered }: Budget): Content {
  if (ordering !== 'additive') return muted('not summed');
  if (used.free || offered.free) return undefined;
  const percent = Math.floor(100 * shareOf(used, offered) + 1e-6);
  const gauge = element(
    'span',
    { class: 'gauge' },
    element('span', { style: `width: ${percent}%` }),
  );
  return element('span', { class: 'share' }, gauge, `${percent}%`);
}
