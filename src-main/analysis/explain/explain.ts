import type { Conflict } from '@core/contract/conflict';
import type { Compilation } from '@core/model/compile';
import { type Pin, withPins } from '@core/model/pins';
import { clausesOf } from './clauses';
import { wideFinding } from './demand-leads';
import { findingsOf } from './findings';
import { groupsOf } from './groups';
import { Inquiry, type InquiryOptions } from './inquiry';
import { evidenceOf } from './lead';
import { minimalConflict } from './minimal-conflict';
import { unlinkedNeeds } from './unlinked-needs';
import { wideBoundsOf } from './wide-bounds';

/** A root of a valid model that, with the pins, has been found inconsistent. */
export interface Question {
  readonly compilation: Compilation;
  readonly root: string;
  readonly pins: readonly Pin[];
}

const SHARE_FOR_WORDS = 0.25;
const READABLE_SIZE = 40;

/** Finds a minimal conflict, or the smallest that time allows, and puts it into words. */
export async function explain(question: Question, options: InquiryOptions): Promise<Conflict> {
  const { compilation, root, pins } = question;
  const inquiryOf = (share: number): Inquiry =>
    new Inquiry(root, { ...options, milliseconds: options.milliseconds * share });
  const model = withPins(compilation.model, root, pins);

  const search = inquiryOf(1 - SHARE_FOR_WORDS);
  const wide = await wideBoundsOf(question, model, search);
  const { items: clauses, isMinimal } =
    wide.length > 0 && !options.isThorough
      ? { items: clausesOf(model, root), isMinimal: false }
      : await minimalConflict(model, search);

  const evidence = evidenceOf(question, model, clauses);
  if (wide.length > 0) {
    const findings = wide.map((bound) => wideFinding(evidence, bound));
    return { isMinimal, findings, groups: groupsOf(evidence) };
  }
  const wording = inquiryOf(SHARE_FOR_WORDS * shareAfter(isMinimal, clauses.length));
  const needs = await unlinkedNeeds(evidence, wording);
  const findings = await findingsOf(evidence, needs, wording);
  return { isMinimal, findings, groups: groupsOf(evidence, needs) };
}

/** After a search that got nowhere, further questions are likely to get nowhere too. */
export function shareAfter(isMinimal: boolean, size: number): number {
  return isMinimal || size <= READABLE_SIZE ? 1 : 0.2;
}
