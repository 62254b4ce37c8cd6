import type { Location, Model } from '@core/model/model';

export interface Diagnostic extends Location {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface Compilation {
  readonly model: Model;
  readonly diagnostics: readonly Diagnostic[];
  readonly missing: readonly string[];
}

export function compile(
  { entry }: { entry: string; read(file: string): string | undefined },
  previous?: Compilation,
): Compilation {
  const model = { entry, components: new Map(), portTypes: new Map(), origins: new Map() };
  return previous ?? { model, diagnostics: [], missing: [] };
}
