import type { Compilation } from '../model/compile';
import { componentsUnder } from '../model/containment';
import type { Diagnostic } from '../model/diagnostic';
import { type Expression, fieldKey } from '../model/expression';
import { listed } from '../text/listed';
import { slotsUnder } from './influences';
import { undeterminedIn } from './open-values';
import { undeterminedWarning } from './undetermined';
import { firstWarnings } from './warning';

export interface Footing {
  readonly warnings: readonly Diagnostic[];
  /** The same in one sentence, to stand beside the optimum; absent if there is nothing to say. */
  readonly note?: string;
}

/** The `undetermined` values that objectives of the root rest on. */
export function undeterminedUnder(
  compilation: Compilation,
  root: string,
  objectives: readonly Expression[],
): Footing {
  const { model } = compilation;
  const components = componentsUnder(model, [root]);
  const all = [...undeterminedIn(model, components)];
  if (all.length === 0) return { warnings: [] };

  const reached = slotsUnder(model, root, objectives);
  const values = firstWarnings(all.filter(({ slot }) => reached.has(slot)));
  if (values.length === 0) return { warnings: [] };
  const names = values.map(
    ({ component, member, field }) => `${fieldKey(member.name, field)} of ${component.name}`,
  );
  return {
    warnings: values.map((value) => undeterminedWarning(compilation, value)),
    note: `This result rests on ${listed(names)}, which nothing defines, so it may be too good to be true.`,
  };
}
