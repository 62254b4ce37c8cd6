import type { Conflict } from '@core/contract/conflict';
import type { Compilation } from '@core/model/compile';
import { type Pin, withPins } from '@core/model/pins';
import { findingsOf } from './findings';
import { groupsOf } from './groups';
import { Inquiry, type InquiryOptions } from './inquiry';
import { minimalConflict } from './minimal-conflict';
import { Whereabouts } from './whereabouts';
import { Writings } from './written';

/** A root of a valid model that, with the pins, has been found inconsistent. */
export interface Question {
  readonly compilation: Compilation;
  readonly root: string;
  readonly pins: readonly Pin[];
}

const SHARE_FOR_WORDS = 0.25;
/** After a search that was cut short, every further question is likely to be slow too. */
export const SHARE_IF_CUT_SHORT = 0.2;

/** Finds a minimal conflict, or the smallest that time allows, and puts it into words. */
export async function explain(
  { compilation, root, pins }: Question,
  options: InquiryOptions,
): Promise<Conflict> {
  const inquiryOf = (share: number): Inquiry =>
    new Inquiry(root, { ...options, milliseconds: options.milliseconds * share });
  const model = withPins(compilation.model, root, pins);
  const { items: clauses, isMinimal } = await minimalConflict(
    model,
    inquiryOf(1 - SHARE_FOR_WORDS),
  );

  const whereabouts = new Whereabouts(model, root, clauses);
  const evidence = { model, root, clauses, whereabouts, writings: new Writings(compilation) };
  const share = SHARE_FOR_WORDS * (isMinimal ? 1 : SHARE_IF_CUT_SHORT);
  const findings = await findingsOf(evidence, inquiryOf(share));
  return { isMinimal, findings, groups: groupsOf(evidence) };
}
