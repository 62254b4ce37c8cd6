import { declarationOf, declarationsOf } from '../edits/block';
import { Draft } from '../edits/draft';
import { setPart } from '../edits/set-part';
import type { Compilation } from '../model/compile';
import type { Diagnostic, TextEdit } from '../model/diagnostic';
import { type Component, locate, type PortType } from '../model/model';
import { isNumeric } from '../model/value-type';
import { listed } from '../text/listed';
import { warning } from './warning';
import { endPath, fansOf, type Wire } from './wiring';

export function* sharedNotAdditive(
  compilation: Compilation,
  components: readonly Component[],
): Generator<Diagnostic> {
  const { model } = compilation;
  const suspects = new Set(
    [...model.portTypes.values()].filter((type) => orderedNumbers(type).length > 0),
  );
  for (const component of suspects.size > 0 ? components : []) {
    const fans = fansOf(model, component, 'provider', ({ portType }) =>
      suspects.has(model.portTypes.get(portType)!),
    );
    for (const fan of fans) {
      const type = model.portTypes.get(fan[0]!.link.portType)!;
      if (!suspects.delete(type)) continue;
      for (const field of orderedNumbers(type)) yield warningOf(compilation, type, field, fan);
    }
  }
}

function orderedNumbers({ kind, fields }: PortType): string[] {
  return [...(kind === 'budget' ? fields : [])]
    .filter(([, { sort, ordering }]) => isNumeric(sort) && ordering === '<=')
    .map(([name]) => name);
}

function warningOf(
  compilation: Compilation,
  { name: type }: PortType,
  field: string,
  fan: readonly Wire[],
): Diagnostic {
  const { syntax } = field
    ? declarationsOf(compilation, { component: type }, field)[0]!
    : declarationOf(compilation, type);
  const consumers = listed(fan.map((wire) => endPath(wire, 'consumer')));
  const name = field || type;
  const message = `${consumers} can share ${endPath(fan[0]!, 'provider')}, but '${name}' is not additive: each of them may take all of it.`;
  const plan = (): TextEdit[] => {
    const draft = new Draft(compilation);
    const item = field
      ? ({ kind: 'member', component: type, name } as const)
      : ({ kind: 'declaration', name } as const);
    setPart(draft, { kind: 'set', item, part: 'ordering', text: 'additive' });
    return draft.edits;
  };
  const place = locate(compilation.model, type, syntax.name);
  return warning('shared-not-additive', message, place, { title: `Make '${name}' additive`, plan });
}
