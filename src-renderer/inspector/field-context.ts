import { holds, type Block } from '@core/edits/block';
import type { Site } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import { isError } from '@core/model/diagnostic';
import type { Site as TypingSite } from '@core/service/typing-context';
import type { Span } from '@core/syntax/span';

/** Where a field's text stands, for completion. */
export function typingSite({ model }: Compilation, site: Site | Block): TypingSite {
  const { component, configuration } = site;
  if (model.portTypes.has(component)) return { portType: component };
  return {
    component,
    configuration,
    portType: 'scope' in site ? site.scope.portType?.name : undefined,
  };
}

/** The first error in a member's text. */
export function errorIn(
  { diagnostics }: Compilation,
  block: Block,
  { from, to }: Span,
): string | undefined {
  const span = { from: block.offset + from, to: block.offset + to };
  return diagnostics.find((one) => isError(one) && one.file === block.file && holds(span, one))
    ?.message;
}
