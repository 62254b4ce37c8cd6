import { unservedText } from '@core/solution/listing';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';

export interface VerdictSummary {
  readonly state: 'empty' | 'checking' | 'invalid' | 'consistent' | 'inconsistent' | 'unknown';
  readonly title: string;
  readonly detail: string;
}

/** The verdict on the text as it stands; never that on an older text. */
export function summarizeVerdict(): VerdictSummary {
  const compiled = useModel();
  const check = useCheck();
  const errors = compiled.diagnostics.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) {
    const detail = 'The model is checked once its errors are fixed.';
    return { state: 'invalid', title: counted(errors, 'error'), detail };
  }
  if (compiled.compilation && !useLevel().root) {
    return { state: 'empty', title: 'Nothing to check', detail: 'The model has no component yet.' };
  }
  if (!check.result || check.isStale || check.running) {
    return { state: 'checking', title: `${check.running?.stage ?? 'Checking'}…`, detail: '' };
  }

  const { verdict } = check.result;
  if (verdict.kind === 'unknown') {
    const title = verdict.reason === 'cancelled' ? 'Cancelled' : 'Unknown';
    return { state: 'unknown', title, detail: verdict.detail };
  }
  if (verdict.kind === 'inconsistent') {
    const detail = 'No choice of configurations meets all the constraints.';
    return { state: 'inconsistent', title: 'Inconsistent', detail };
  }
  const needs = verdict.openNeeds === '0' ? '' : `, ${unservedText(BigInt(verdict.openNeeds))}`;
  const detail = 'The elected configurations meet all the constraints.';
  return { state: 'consistent', title: `Consistent${needs}`, detail };
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
