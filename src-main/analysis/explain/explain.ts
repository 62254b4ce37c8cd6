import type { Conflict } from '@core/contract/conflict';
import type { Compilation } from '@core/model/compile';
import { type Pin, withPins } from '@core/model/pins';
import { WIDE } from './allowance';
import { clausesOf } from './clauses';
import { wideFinding } from './demand-leads';
import { findingsOf } from './findings';
import { groupsOf } from './groups';
import { Inquiry, type InquiryOptions } from './inquiry';
import { evidenceOf } from './lead';
import { overdraftFinding } from './link-leads';
import { minimalConflict } from './minimal-conflict';
import { unlinkedNeeds } from './unlinked-needs';
import { totalsIn, totalsOf } from './totals';

/** A root of a valid model that, with the pins, has been found inconsistent. */
export interface Question {
  readonly compilation: Compilation;
  readonly root: string;
  readonly pins: readonly Pin[];
}

const SHARE_FOR_WORDS = 0.25;
const VERDICTS_FOR_WORDS = 8;

/** Finds a minimal conflict, or the smallest that time allows, and puts it into words. */
export async function explain(question: Question, options: InquiryOptions): Promise<Conflict> {
  const { compilation, root, pins } = question;
  const model = withPins(compilation.model, root, pins);
  const inquiryOf = (share: number): Inquiry =>
    new Inquiry(model, root, { ...options, milliseconds: options.milliseconds * share });

  const search = inquiryOf(1 - SHARE_FOR_WORDS);
  const early = await totalsOf(question, model, search);
  const hunch = early.overdraft?.suspects;
  const isWide = early.bounds.length > 0 || (hunch?.length ?? 0) > WIDE;
  const { items: clauses, isMinimal } =
    isWide && !options.isThorough
      ? { items: clausesOf(model, root), isMinimal: false }
      : await minimalConflict(model, search, hunch);

  const evidence = evidenceOf(question, model, clauses);
  const wording = inquiryOf(SHARE_FOR_WORDS);
  wording.limitTo(VERDICTS_FOR_WORDS);
  const { overdraft, bounds } = await totalsIn(clauses, question, model, wording);
  if (overdraft || bounds.length > 0) {
    const findings = overdraft
      ? [overdraftFinding(evidence, overdraft)]
      : bounds.map((bound) => wideFinding(evidence, bound));
    return { isMinimal, findings, groups: groupsOf(evidence) };
  }
  const needs = await unlinkedNeeds(evidence, wording);
  const findings = await findingsOf(evidence, needs, wording);
  return { isMinimal, findings, groups: groupsOf(evidence, needs) };
}
