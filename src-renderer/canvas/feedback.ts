import { shallowReactive } from 'vue';
import type { Description } from '@core/diagram/describe';
import type { Rect } from '@core/diagram/geometry';
import type { Route } from '@core/diagram/route-wire';

/** What shows only for the length of a gesture. */
export interface Feedback {
  /** A wire that follows the pointer. */
  wire?: { readonly route: Route; readonly tone: 'channel' | 'budget' | 'danger' };
  /** Where a dropped block would land. */
  ghost?: Rect;
  isOverFrame?: boolean;
  /** Shown beside the pointer. */
  hint?: Description & { readonly isRefusal?: boolean };
  /** The id of the block or port whose name is being typed. */
  renaming?: string;
}

export function createFeedback(): Feedback {
  return shallowReactive<Feedback>({});
}

export function clearFeedback(feedback: Feedback): void {
  feedback.wire = feedback.ghost = feedback.isOverFrame = feedback.hint = undefined;
}
