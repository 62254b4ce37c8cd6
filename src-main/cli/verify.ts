import { overallOutcome, type Verification, type VerifyKind } from '@core/contract/verify';
import type { Diagnostic } from '@core/model/diagnostic';
import { verify } from '../analysis/verify/verify';
import { startSolver } from './analyse-files';
import type { ModelOptions, SolverOptions } from './common-options';
import { EXIT } from './exit';
import { stopSignal } from './interruption';
import { loadModel } from './load-model';
import { progressLine } from './progress-line';
import { diagnosticJson, diagnosticText } from './show-diagnostic';
import { verificationText } from './show-verification';
import { resultsJson } from './verification-json';

const EXITS = {
  invalid: EXIT.invalid,
  fails: EXIT.inconsistent,
  unknown: EXIT.unknown,
  holds: EXIT.done,
};

interface VerifyOptions extends ModelOptions, SolverOptions {
  readonly only?: readonly VerifyKind[];
}

export async function verifyFile(file: string, options: VerifyOptions): Promise<void> {
  const solver = startSolver(options);
  const signal = stopSignal(options.timeout * 1000);
  const verifications: Verification[] = [];
  try {
    const { compilation, diagnostics, roots } = loadModel(file, options);
    const show = (some: readonly Diagnostic[]): void => {
      if (!options.json) some.forEach((one) => console.error(diagnosticText(compilation, one)));
    };
    show(diagnostics);
    for (const { name, model } of roots) {
      const line = progressLine();
      const asked = { solver, signal, kinds: options.only, onProgress: line.show };
      const verification = await verify(model, name, asked).finally(line.clear);
      verifications.push(verification);
      show(verification.diagnostics);
      if (!options.json) console.log(verificationText(compilation, verification));
    }

    const verdict =
      roots.length > 0 ? overallOutcome(verifications.map((one) => one.verdict)) : 'invalid';
    process.exitCode = EXITS[verdict];
    if (!options.json) return;
    const all = [...diagnostics, ...verifications.flatMap((one) => one.diagnostics)];
    const json = {
      verdict,
      diagnostics: all.map((diagnostic) => diagnosticJson(compilation, diagnostic)),
      roots: verifications.map(({ root, verdict, remark }) => ({ name: root, verdict, remark })),
      results: resultsJson(compilation, verifications),
    };
    console.log(JSON.stringify(json));
  } finally {
    solver.close();
  }
}
