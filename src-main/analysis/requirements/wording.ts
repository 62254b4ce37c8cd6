import { joinPath } from '@core/model/expression';
import type { Conflict } from './group';
import type { Timed } from './requirement-set';

const MOST_NAMED = 6;
const LIST = new Intl.ListFormat('en-GB');

export function conflictSentence(conflicts: readonly Conflict[]): string {
  const { requirements } = conflicts[0]!;
  const claim =
    requirements.length === 1
      ? `No endless run meets ${namesOf(requirements)}.`
      : `No endless run meets ${namesOf(requirements)} together.`;
  return claim + further(conflicts);
}

export function deadEndSentence(conflicts: readonly Conflict[], when: string): string {
  const { requirements } = conflicts[0]!;
  const leave = requirements.length === 1 ? 'leaves' : 'leave';
  return `After a legal start, ${namesOf(requirements)} ${leave} no legal values at ${when}.${further(conflicts)}`;
}

export function vacuitySentence(subject: Timed, { requirements }: Conflict): string {
  const others = requirements.filter((requirement) => requirement !== subject);
  if (requirements.length === 0) return 'Its trigger is never true, whatever the signals are.';
  if (others.length === 0) return 'Its trigger never fires, since it could then not be met.';
  if (others.length < requirements.length)
    return `Its trigger never fires, since it could then not be met together with ${namesOf(others)}.`;
  return `Its trigger never fires: ${namesOf(others)} ${others.length === 1 ? 'prevents' : 'prevent'} it.`;
}

function namesOf(requirements: readonly Timed[]): string {
  const names = requirements.map(({ about }) => joinPath(about.instance, about.name));
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]);
}

function further({ length }: readonly Conflict[]): string {
  if (length === 1) return '';
  return length === 2 ? ' There is 1 more conflict.' : ` There are ${length - 1} more conflicts.`;
}
