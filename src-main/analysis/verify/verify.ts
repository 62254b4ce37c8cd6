import {
  type Finding,
  overallOutcome,
  type Verification,
  VERIFY_KINDS,
  type VerifyKind,
  type VerifyProgress,
  type VerifyResult,
} from '@core/contract/verify';
import { type Diagnostic, isError } from '@core/model/diagnostic';
import { groupBy } from '@core/group-by';
import { choiceText } from '@core/verify/captions';
import type { Model } from '@core/model/model';
import type { Solver } from '../../smt/solver';
import { Solutions } from '../explore/solutions';
import { ANALYSES } from './analyses';
import { atAllSizes, doubtOfMixture } from './beyond-size-one';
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
    diagnostics.set(keyOf(diagnostic), diagnostic);
  };
  const conclude = (verdict: Verification['verdict'], remark?: string): Verification => {
    const shown = verdict === 'invalid' ? [] : results;
    return { root, verdict, remark, diagnostics: [...diagnostics.values()], results: shown };
  };

  onProgress({ doing: 'Checking consistency', done: 0, total: 0 });
  const consistency = await solutions.find();
  if (consistency.kind === 'inconsistent') return conclude('fails', 'the design is inconsistent');
  if (consistency.kind === 'unknown') return conclude('unknown', consistency.detail);

  const context = { solver, signal, kinds: new Set(kinds), progress: onProgress };
  let doubt: string | undefined;
  let unmet: string | undefined;
  for (const analysis of ANALYSES) {
    if (!analysis.kinds.some((kind) => kinds.includes(kind))) continue;
    const concerns = new Concerns(model, analysis);
    if (!concerns.reach(root)) continue;
    onProgress({ doing: 'Listing the choices that matter', done: 0, total: 0 });
    const listed = await listChoices(solutions, concerns);
    const { found, obstacle } = analysis.isForAllSizes
      ? await atAllSizes(listed, solutions)
      : listed;
    if (obstacle?.kind === 'refusal') report(obstacle.diagnostic);
    else if (obstacle) doubt = `not all choices were listed: ${obstacle.detail}`;

    const warnings: ChoiceWarning[] = [];
    for (const { root: solution, configurations, links } of found) {
      if ([...diagnostics.values()].some(isError)) break;
      const choice = choiceText({ configurations, links });
      const note = (diagnostic: Diagnostic): void => {
        if (isError(diagnostic)) report(diagnostic);
        else warnings.push({ diagnostic, choice });
      };
      for await (const finding of analysis.run(solution, { ...context, choice, report: note })) {
        if (kinds.includes(finding.kind)) results.push({ ...finding, configurations, links });
        else if (finding.verdict === 'fails') unmet ??= premiseText(finding, choice);
        else if (finding.verdict === 'unknown') doubt ??= premiseText(finding, choice);
      }
    }
    if ([...diagnostics.values()].some(isError)) return conclude('invalid');
    mergeWarnings(warnings, found.length).forEach(report);
    if (analysis.isForAllSizes && restsOnAllSizes(results))
      doubt ??= await doubtOfMixture(found, solutions);
  }
  if (unmet) return conclude('fails', unmet);
  const verdicts = results.map(({ verdict }) => verdict);
  if (doubt) return conclude(overallOutcome([...verdicts, 'unknown']), doubt);
  return conclude(overallOutcome(verdicts), results.length > 0 ? undefined : 'nothing to verify');
}

/** For a result that was not asked for, but without which there are none of those that were. */
function premiseText({ kind, verdict }: Finding, choice: string): string {
  const where = choice ? ` with ${choice}` : '';
  return `'${kind}' ${verdict === 'fails' ? 'fails' : 'is unknown'}${where}, so what rests on it was not checked`;
}

function restsOnAllSizes(results: readonly VerifyResult[]): boolean {
  return (
    results.every(({ verdict }) => verdict === 'holds') &&
    results.some(({ behavior }) => behavior?.proof?.method === 'any-size')
  );
}

interface ChoiceWarning {
  readonly diagnostic: Diagnostic;
  readonly choice: string;
}

/** Gives each once, and names the choice unless it is true of them all. */
function mergeWarnings(warnings: readonly ChoiceWarning[], choices: number): Diagnostic[] {
  return [...groupBy(warnings, ({ diagnostic }) => keyOf(diagnostic)).values()].map((alike) => {
    const { diagnostic, choice } = alike[0]!;
    const count = new Set(alike.map((one) => one.choice)).size;
    if (count === choices) return diagnostic;
    const others = count > 1 ? `, and in ${count - 1} more of the ${choices} choices` : '';
    return { ...diagnostic, message: `With ${choice}${others}: ${diagnostic.message}` };
  });
}

function keyOf({ file, from, message }: Diagnostic): string {
  return `${file} ${from} ${message}`;
}
