import type { Pin } from '@core/model/pins';
import { usePins } from './pins';

/** The conflict that follows from pinning a dead configuration is the reason. */
export function whyNot(pin: Pin): void {
  usePins().set(pin);
}
