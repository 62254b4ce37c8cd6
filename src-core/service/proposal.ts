import type { Definitions } from '../model/definitions';
import { isBudgetDirection } from '../model/model';
import type { Meaning } from '../model/scope';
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
}

export function keywords(...labels: string[]): Proposal[] {
  return labels.map((label) => ({ label, kind: 'keyword' }));
}

export function proposalOf(definitions: Definitions, label: string, meaning: Meaning): Proposal {
  return { label, kind: kindOf(meaning), detail: detailOf(definitions, meaning) };
}

function kindOf(meaning: Meaning): Proposal['kind'] {
  if (meaning.kind === 'constant' || meaning.kind === 'literal') return 'constant';
  if (meaning.kind !== 'member' || meaning.member.kind === 'value') return 'value';
  if (meaning.member.kind === 'subcomponent') return 'component';
  return isBudgetDirection(meaning.member.direction) ? 'budget' : 'channel';
}
