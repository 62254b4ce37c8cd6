import { orRefusal } from '../edits/refusal';
import type { Diagnostic, TextEdit } from '../model/diagnostic';
import type { Component, Location } from '../model/model';
import type { WarningCode } from '../syntax/problem';

/** Of each code. A generated model may deserve thousands, which nobody reads. */
const MOST_WARNINGS = 100;

/** Few fixes are ever applied, so each is planned only when its changes are read. */
export interface PlannedFix {
  readonly title: string;
  plan(): readonly TextEdit[];
}

export function warning(
  code: WarningCode,
  message: string,
  { file, from, to }: Location,
  planned: PlannedFix,
): Diagnostic {
  const fix = {
    title: planned.title,
    get changes(): readonly TextEdit[] {
      const changes = orRefusal(planned.plan);
      return 'refusal' in changes ? [] : changes;
    },
  };
  return { code, severity: 'warning', message, file, from, to, fix };
}

export function firstWarnings<Found>(found: Iterable<Found>): Found[] {
  const first: Found[] = [];
  for (const one of found) if (first.push(one) === MOST_WARNINGS) break;
  return first;
}

/** An edit elsewhere leaves a component the same object, so what was learnt from it is kept. */
export function perComponent<Context, Facts>(
  learn: (context: Context, component: Component) => Facts,
): (context: Context, component: Component) => Facts {
  const known = new WeakMap<Component, Facts>();
  return (context, component) => {
    if (!known.has(component)) known.set(component, learn(context, component));
    return known.get(component)!;
  };
}
