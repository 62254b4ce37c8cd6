import { InvalidArgumentError } from 'commander';
import { VERIFY_KINDS, type VerifyKind } from '@core/contract/verify';

/** Reads one `--only`, which may be repeated. */
export function verifyKinds(typed: string, earlier: readonly VerifyKind[] = []): VerifyKind[] {
  const kinds = typed.split(',').map((word) => {
    const kind = VERIFY_KINDS.find((known) => known === word.trim());
    if (kind) return kind;
    throw new InvalidArgumentError(`'${word}' is none of ${VERIFY_KINDS.join(', ')}.`);
  });
  return [...earlier, ...kinds];
}
