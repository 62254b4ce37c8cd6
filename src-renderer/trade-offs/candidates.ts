import { type Component, type Model } from '@core/model/model';
import { isNumeric } from '@core/model/value-type';

const MOST_CANDIDATES = 60;

/** Expressions worth offering as objectives: the root's own numbers, then its parts' qualities. */
export function candidatesFor(model: Model, root: Component): string[] {
  const ofParts = [...root.members.values()].flatMap((member) => {
    if (member.kind !== 'subcomponent' || member.alternatives.size !== 1) return [];
    const part = model.components.get([...member.alternatives.keys()][0]!);
    return (part ? numbersOf(part, true) : []).map((name) =>
      member.size === undefined ? `${member.name}.${name}` : `sum(${member.name}[...].${name})`,
    );
  });
  return [...numbersOf(root, false), ...ofParts].slice(0, MOST_CANDIDATES);
}

function numbersOf({ members }: Component, onlyQualities: boolean): string[] {
  return [...members.values()].flatMap((member) => {
    const fits =
      member.kind === 'value' && member.size === undefined && isNumeric(member.type.sort);
    return fits && (member.role === 'quality' || !onlyQualities) ? [member.name] : [];
  });
}
