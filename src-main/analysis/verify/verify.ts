import {
  overallOutcome,
  type Verification,
  VERIFY_KINDS,
  type VerifyKind,
  type VerifyProgress,
  type VerifyResult,
} from '@core/contract/verify';
import { type Diagnostic, isError } from '@core/model/diagnostic';
import type { Model } from '@core/model/model';
import type { Solver } from '../../smt/solver';
import { Solutions } from '../explore/solutions';
import { ANALYSES } from './analyses';
import { listChoices } from './choices';
import { Concerns } from './concerns';

export interface VerifyOptions {
  readonly solver: Solver;
  /** Carries the deadline too. */
  readonly signal: AbortSignal;
  readonly kinds?: readonly VerifyKind[];
  onProgress?(progress: VerifyProgress): void;
}

/** `model` must have no errors. Runs each analysis on each choice that matters to it. */
export async function verify(
  model: Model,
  root: string,
  { solver, signal, kinds = VERIFY_KINDS, onProgress = () => {} }: VerifyOptions,
): Promise<Verification> {
  const solutions = new Solutions(model, root, { solver, signal });
  const results: VerifyResult[] = [];
  const diagnostics = new Map<string, Diagnostic>();
  const report = (diagnostic: Diagnostic): void => {
    diagnostics.set(`${diagnostic.file} ${diagnostic.from} ${diagnostic.message}`, diagnostic);
  };
  const conclude = (verdict: Verification['verdict'], remark?: string): Verification => {
    const shown = verdict === 'invalid' ? [] : results;
    return { root, verdict, remark, diagnostics: [...diagnostics.values()], results: shown };
  };

  onProgress({ doing: 'Checking consistency', done: 0, total: 0 });
  const consistency = await solutions.find();
  if (consistency.kind === 'inconsistent') return conclude('fails', 'the design is inconsistent');
  if (consistency.kind === 'unknown') return conclude('unknown', consistency.detail);

  const context = { solver, signal, kinds: new Set(kinds), progress: onProgress, report };
  let doubt: string | undefined;
  for (const analysis of ANALYSES) {
    if (!analysis.kinds.some((kind) => kinds.includes(kind))) continue;
    const concerns = new Concerns(model, analysis);
    if (!concerns.reach(root)) continue;
    onProgress({ doing: 'Listing the choices that matter', done: 0, total: 0 });
    const { found, obstacle } = await listChoices(solutions, concerns);
    if (obstacle?.kind === 'refusal') report(obstacle.diagnostic);
    else if (obstacle) doubt = `not all choices were listed: ${obstacle.detail}`;

    for (const { root: solution, configurations, links } of found) {
      if ([...diagnostics.values()].some(isError)) break;
      for await (const finding of analysis.run(solution, context)) {
        if (kinds.includes(finding.kind)) results.push({ ...finding, configurations, links });
      }
    }
    if ([...diagnostics.values()].some(isError)) return conclude('invalid');
  }
  const verdicts = results.map(({ verdict }) => verdict);
  if (doubt) return conclude(overallOutcome([...verdicts, 'unknown']), doubt);
  return conclude(overallOutcome(verdicts), results.length > 0 ? undefined : 'nothing to verify');
}
