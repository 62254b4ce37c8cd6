import type { Diagnostic } from '../model/diagnostic';
import type { Location } from '../model/model';
import type { BehaviorEvidence } from './behavior';
import type { Timeline } from './timeline';

export const VERIFY_KINDS = [
  'requirements',
  'vacuity',
  'timing',
  'deadlock',
  'never',
  'range',
] as const;

export type VerifyKind = (typeof VERIFY_KINDS)[number];

/** `holds` has a certificate that was rechecked, and `fails` a witness that was replayed. */
export type Outcome = 'holds' | 'fails' | 'unknown';

/** What verifying one root gives. */
export interface Verification {
  readonly root: string;
  readonly verdict: Outcome | 'invalid';
  /** Says why results are missing, as for an inconsistent root. */
  readonly remark?: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly results: readonly VerifyResult[];
}

export interface VerifyResult extends Finding {
  /** The configurations that matter to it, by instance path. */
  readonly configurations: readonly (readonly [instance: string, configuration: string])[];
  /** The links by choice that matter to it. */
  readonly links: readonly { readonly provider: string; readonly consumer: string }[];
}

/** A result, apart from the choice under which it was found. */
export interface Finding {
  readonly kind: VerifyKind;
  readonly instance: string;
  /** Of the `never`, the requirement or the variable; else empty. */
  readonly name: string;
  readonly verdict: Outcome;
  /** One or two sentences on what was shown and how, or on why nothing was. */
  readonly summary: string;
  readonly location?: Location;
  /** For `[*]`: the smallest size at which it fails. */
  readonly size?: number;
  /** Of `requirements`, `vacuity` and `timing`. */
  readonly timed?: TimedEvidence;
  readonly behavior?: BehaviorEvidence;
}

export interface TimedEvidence {
  /** Of `requirements`: every one, and every assumption. */
  readonly all?: readonly Involved[];
  /** The requirement that a `vacuity` result is about. */
  readonly subject?: Involved;
  /** A run that holds. */
  readonly timeline?: Timeline;
  /** What makes it fail. Those after the first are further, separate faults. */
  readonly conflicts: readonly TimedConflict[];
}

export interface TimedConflict {
  readonly involved: readonly Involved[];
  /** Whether dropping any one of them was shown to end the conflict. */
  readonly isMinimal: boolean;
  /** Of `timing`: the way into the dead end. */
  readonly timeline?: Timeline;
}

/** A requirement or an assumption of one instance. */
export interface Involved {
  readonly name: string;
  readonly instance: string;
  readonly location: Location;
  readonly signals: readonly string[];
  /** The paths of the ports that carry its signals. */
  readonly ports: readonly string[];
}

export interface VerifyProgress {
  readonly doing: string;
  readonly done: number;
  /** 0 where it is not known. */
  readonly total: number;
}

/** The one that prevails; with nothing to check, all holds. */
export function overallOutcome<Verdict extends Outcome | 'invalid'>(
  verdicts: readonly Verdict[],
): Verdict | 'holds' {
  const order = ['invalid', 'fails', 'unknown'] as Verdict[];
  return order.find((verdict) => verdicts.includes(verdict)) ?? 'holds';
}
