import type { Diagnostic } from '@core/model/diagnostic';
import { warningsOf } from '@core/warnings/warnings';
import { openSolver, SolverNotFound } from '../smt/open-solver';
import type { Solver } from '../smt/solver';
import { colors } from './colors';
import type { ModelOptions, SolverOptions } from './common-options';
import { EXIT, UsageError } from './exit';
import { stopSignal } from './interruption';
import { type LoadedModel, loadModel, type Root } from './load-model';
import { diagnosticJson, printable, printDiagnostics } from './show-diagnostic';

/** From the one that prevails to the one that yields. */
const VERDICTS = ['invalid', 'inconsistent', 'unknown', 'consistent'] as const;
export type VerdictName = (typeof VERDICTS)[number];

const EXITS = {
  invalid: EXIT.invalid,
  inconsistent: EXIT.inconsistent,
  unknown: EXIT.unknown,
  consistent: EXIT.done,
};
const PAINTS = {
  invalid: colors.red,
  inconsistent: colors.red,
  unknown: colors.yellow,
  consistent: colors.green,
};

export interface Job extends Root {
  readonly loaded: LoadedModel;
  readonly solver: Solver;
  readonly signal: AbortSignal;
}

export interface RootReport {
  readonly verdict: VerdictName;
  /** Stands beside the verdict. */
  readonly remark?: string;
  readonly diagnostics?: readonly Diagnostic[];
  /** The root's entry, apart from its name and verdict. */
  json?(): object;
  text?(): string;
  /** Adds to the report once the verdict is out. Its time does not count against other roots. */
  sequel?(print: (text: string) => void): Promise<object>;
}

interface ReportOptions {
  readonly quiet?: boolean;
  /** Standard output then holds the reports' text alone. */
  readonly csv?: boolean;
  /** Picks the model's diagnostics that the analysis reports itself, where they matter. */
  isHeldBack?(diagnostic: Diagnostic): boolean;
}

/**
 * Runs an analysis on each root of each file, prints the reports and sets the exit code.
 * `analyse` may pass over some of a file's roots.
 */
export async function analyseFiles(
  files: readonly string[],
  options: ModelOptions & SolverOptions & ReportOptions,
  analyse: (job: Job) => Promise<RootReport | undefined>,
): Promise<void> {
  const solver = startSolver(options);
  const verdicts: VerdictName[] = [];
  const json = { diagnostics: [] as object[], roots: [] as object[] };
  try {
    for (const file of files) {
      let deadline = performance.now() + options.timeout * 1000;
      const loaded = loadModel(file, options);
      const show = (diagnostics: readonly Diagnostic[] = []): void => {
        const { compilation } = loaded;
        if (!options.json) return printDiagnostics(compilation, diagnostics);
        for (const one of diagnostics) json.diagnostics.push(diagnosticJson(compilation, one));
      };
      const announce = (subject: string[], { verdict, remark, text }: RootReport): void => {
        verdicts.push(verdict);
        if (options.json) return;
        const about = [...(files.length > 1 ? [printable(file)] : []), ...subject];
        console[options.csv ? 'error' : 'log'](
          [...about, PAINTS[verdict](verdict) + (remark ? `, ${printable(remark)}` : '')].join(
            ': ',
          ),
        );
        if (text && options.csv) process.stdout.write(text());
        else if (text && !options.quiet) console.log(`\n${text()}\n`);
      };
      const names = loaded.roots.map(({ name }) => name);
      const warnings = options.quiet && !options.json ? [] : warningsOf(loaded.compilation, names);
      show([...loaded.diagnostics, ...warnings.filter((one) => !options.isHeldBack?.(one))]);
      if (loaded.roots.length === 0) announce([], { verdict: 'invalid' });
      for (const root of loaded.roots) {
        const signal = stopSignal(deadline - performance.now());
        const report = await analyse({ ...root, loaded, solver, signal });
        if (!report) continue;
        show(report.diagnostics);
        announce(options.quiet && loaded.roots.length === 1 ? [] : [root.name], report);
        const start = performance.now();
        const more = await report.sequel?.((text) => options.json || console.log(text));
        deadline += performance.now() - start;
        const { verdict } = report;
        if (options.json)
          json.roots.push({ name: root.name, file, verdict, ...report.json?.(), ...more });
      }
    }
  } finally {
    solver.close();
  }
  const verdict = VERDICTS.find((name) => verdicts.includes(name))!;
  if (options.json) console.log(JSON.stringify({ verdict, ...json }));
  process.exitCode = EXITS[verdict];
}

/** Before any file is read, so that the two overlap. */
export function startSolver({ solver, solverCommand: command }: SolverOptions): Solver {
  try {
    return openSolver({ solver, command });
  } catch (error) {
    throw error instanceof SolverNotFound ? new UsageError(error.message) : error;
  }
}
