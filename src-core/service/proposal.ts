import type { Definitions } from '../model/definitions';
import { isBudgetDirection } from '../model/model';
import { type ComponentOutline, variesAs } from '../model/outline';
import { type Meaning, slotAt } from '../model/scope';
import { detailOf } from './describe';

/** One entry of a completion list. */
export interface Proposal {
  readonly label: string;
  readonly kind:
    | 'keyword'
    | 'type'
    | 'component'
    | 'channel'
    | 'budget'
    | 'configuration'
    | 'value'
    | 'constant'
    | 'function';
  readonly detail?: string;
  readonly varies?: 'signal' | 'var';
}

export function keywords(...labels: string[]): Proposal[] {
  return labels.map((label) => ({ label, kind: 'keyword' }));
}

export function proposalOf(definitions: Definitions, label: string, meaning: Meaning): Proposal {
  const slot = slotAt(definitions, meaning);
  const varies = slot && variesAs(slot);
  return { label, kind: kindOf(meaning), detail: detailOf(definitions, meaning), varies };
}

export function locationsOf(component: ComponentOutline | undefined): Proposal[] {
  return (component?.locations ?? []).map((label) => ({
    label,
    kind: 'configuration',
    detail: 'location',
  }));
}

/** Signals are only for requirements, and variables and `at` only for behaviour. */
export function readableIn(
  subject: 'design' | 'requirement' | 'behavior',
  proposals: readonly Proposal[],
): Proposal[] {
  return proposals.filter(({ label, kind, varies }) => {
    if (varies === 'signal') return subject === 'requirement';
    return subject === 'behavior' || !(varies === 'var' || (kind === 'keyword' && label === 'at'));
  });
}

function kindOf(meaning: Meaning): Proposal['kind'] {
  if (meaning.kind === 'constant' || meaning.kind === 'literal') return 'constant';
  if (meaning.kind !== 'member' || meaning.member.kind === 'value') return 'value';
  if (meaning.member.kind === 'subcomponent') return 'component';
  return isBudgetDirection(meaning.member.direction) ? 'budget' : 'channel';
}
