import { blockAt, declarationOf, declarationsOf } from '../edits/block';
import { writeMembers } from '../edits/write-members';
import type { Compilation } from '../model/compile';
import type { Diagnostic } from '../model/diagnostic';
import { type Expression, fieldKey } from '../model/expression';
import { type Component, isPresentIn, locate, type Location, type Model } from '../model/model';
import { isDeclaration } from '../model/outline-component';
import { exactText, type Value } from '../model/value';
import { isEnumeration } from '../model/value-type';
import { groupBy } from '../group-by';
import type { ComponentSyntax } from '../syntax/ast';
import { listed } from '../text/listed';
import { type Undetermined, undeterminedIn } from './open-values';
import { fieldsOf, withoutIndices } from './slots';
import { type PlannedFix, warning } from './warning';

export function* undeterminedWarnings(
  compilation: Compilation,
  components: readonly Component[],
): Generator<Diagnostic> {
  for (const value of undeterminedIn(compilation.model, components))
    yield undeterminedWarning(compilation, value);
}

export function undeterminedWarning(compilation: Compilation, value: Undetermined): Diagnostic {
  const { component, member, field, lacking, forgotten } = value;
  const isEverywhere = component.configurations.every(
    (_, at) => lacking.includes(at) || !isPresentIn(member.presence, at),
  );
  const names = lacking.map((at) => component.configurations[at]!.name);
  const whose = forgotten
    ? `${listed(forgotten.map(({ key }) => key))} in ${forgotten[0]!.holder}`
    : component.name + (isEverywhere ? '' : ` as ${listed(names, 'or')}`);
  const advice =
    member.kind === 'value' && isEverywhere && !forgotten
      ? " If it is meant to choose, declare a 'parameter'."
      : '';
  const message = `Nothing defines '${fieldKey(member.name, field)}' of ${whose}, so the solver may invent it.${advice}`;
  const place = placeOf(compilation, value, isEverywhere);
  return warning('undetermined', message, place, definition(compilation, value));
}

/** Where the missing equation belongs. */
function placeOf(compilation: Compilation, value: Undetermined, isEverywhere: boolean): Location {
  const { component, member, lacking, forgotten: [use] = [] } = value;
  const { model } = compilation;
  if (use) {
    const { syntax } = declarationsOf(compilation, { component: use.holder }, use.member)[0]!;
    return locate(model, use.holder, syntax.name);
  }
  const { name: configuration } = component.configurations[lacking[0]!]!;
  const { members } = (declarationOf(compilation, component.name).syntax as ComponentSyntax).body!;
  const own = members
    .filter((one) => one.kind === 'configuration')
    .find(({ name }) => name.text === configuration);
  const declarations = [...(own?.body?.members ?? []), ...members].filter(isDeclaration);
  const place = isEverywhere ? declarations.find(({ name }) => name.text === member.name) : own;
  return locate(model, component.name, place!.name);
}

function definition(compilation: Compilation, value: Undetermined): PlannedFix {
  const { component, member, field, lacking, forgotten } = value;
  const path = fieldKey(member.name + (member.size === undefined ? '' : '[...]'), field);
  const equation = `${path} = ${likelyText(compilation.model, value)}`;
  if (forgotten) {
    const plan: PlannedFix['plan'] = () =>
      [...groupBy(forgotten, ({ holder, member: part }) => `${holder} ${part}`).values()].flatMap(
        (uses) => {
          const text = uses.map(({ key }) => `${key}.${equation};`).join('\n');
          return declarationsOf(compilation, { component: uses[0]!.holder }, uses[0]!.member)
            .filter(
              ({ syntax }) => syntax.kind === 'instance' && syntax.type.text === component.name,
            )
            .flatMap(({ block }) => writeMembers(compilation, block, text));
        },
      );
    return { title: `Add '${forgotten[0]!.key}.${equation}'`, plan };
  }
  const isShared = component.configurations.every(({ span }) => !span);
  const plan: PlannedFix['plan'] = () =>
    lacking.flatMap((at) => {
      const configuration = isShared ? undefined : component.configurations[at]!.name;
      const block = blockAt(compilation, { component: component.name, configuration });
      return writeMembers(compilation, block, equation);
    });
  return { title: `Add '${equation}'`, plan };
}

/** A start for the architect: a bound that the value has, or else the plainest of its type. */
function likelyText(model: Model, { component, member, field, lacking }: Undetermined): string {
  const key = fieldKey(member.name, field);
  const boundIn = (predicate: Expression): Value[] => {
    if (predicate.kind === 'all') return predicate.operands.flatMap(boundIn);
    if (predicate.kind !== 'compare' || !['<=', '>='].includes(predicate.comparator)) return [];
    const { left, right } = predicate;
    const isOfValue =
      left.kind === 'value' && left.steps.length === 0 && withoutIndices(left.key) === key;
    return isOfValue && right.kind === 'constant' ? [right.value] : [];
  };
  const bodies = [component.shared, component.configurations[lacking[0]!]!];
  const bounds = bodies.flatMap(({ statements }) =>
    statements.flatMap(({ predicate }) => boundIn(predicate)),
  );
  const { sort, range } = fieldsOf(model, member).get(field)!;
  const numbers = [...bounds, range?.low].filter((bound) => typeof bound === 'object');
  const [number] = numbers.sort((a, b) => b.compare(a));
  if (number) return exactText(number);
  if (isEnumeration(sort)) return sort.literals[0]!;
  return sort === 'boolean' ? 'false' : sort === 'string' ? '""' : '0';
}
