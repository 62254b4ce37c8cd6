import { declarationsOf, replace } from '../edits/block';
import { usesOf } from '../edits/paths';
import type { Compilation } from '../model/compile';
import type { Diagnostic, TextEdit } from '../model/diagnostic';
import { type Place, visitExpression } from '../model/expression';
import { type Component, isPresentIn, locate, type Member, type Model } from '../model/model';
import { suggest } from '../syntax/suggest';
import { variablesIn } from './equations';
import { holderOf } from './slots';
import { perComponent, warning } from './warning';

export function* partialSums(
  compilation: Compilation,
  components: readonly Component[],
): Generator<Diagnostic> {
  const { model } = compilation;
  const summed = new Set(components.flatMap((component) => [...summedBy(model, component)]));
  for (const id of summed) {
    const [owner, name] = id.split(' ') as [string, string];
    const { members, configurations } = model.components.get(owner)!;
    const member = members.get(name)!;
    const rivals = new Map(
      [...members].filter(([other, rival]) => {
        return !summed.has(`${owner} ${other}`) && couldStandFor(rival, member);
      }),
    );
    for (let similar; (similar = suggest(name, rivals.keys())); rivals.delete(similar)) {
      const configuration = configurations.find((_, at) =>
        isPresentIn(rivals.get(similar!)!.presence, at),
      )!.name;
      const message = `A sum adds up '${name}', but ${owner} as ${configuration} has '${similar}' instead, and so counts as 0.`;
      const { syntax } = declarationsOf(compilation, { component: owner }, similar)[0]!;
      const misspelt = similar;
      yield warning('partial-sum', message, locate(model, owner, syntax.name), {
        title: `Rename to '${name}'`,
        plan: () => renaming(compilation, owner, misspelt, name),
      });
    }
  }
}

/** The optional members, as `Component member`, on the paths that the component's sums add up. */
const summedBy = perComponent((model: Model, { name, shared, configurations }): Set<string> => {
  const summed = new Set<string>();
  const note = ({ steps, member: last }: Place): void => {
    [...steps.map(({ member }) => member), last].forEach((member, at) => {
      const holder = holderOf(name, { steps: steps.slice(0, at) });
      const { presence } = model.components.get(holder)!.members.get(member)!;
      if (presence !== 'always') summed.add(`${holder} ${member}`);
    });
  };
  for (const { statements, objectives } of [shared, ...configurations]) {
    const expressions = [
      ...statements.map(({ predicate }) => predicate),
      ...objectives.map(({ expression }) => expression),
    ];
    for (const expression of expressions) {
      visitExpression(expression, (part) => {
        if (part.kind === 'sum') (variablesIn(part) as Place[]).forEach(note);
      });
    }
  }
  return summed;
});

/** It is of the same kind, and never there together with the member. */
function couldStandFor({ kind, presence }: Member, member: Member): boolean {
  if (kind !== member.kind || presence === 'always') return false;
  return !presence.some((at) => isPresentIn(member.presence, at));
}

/** An ordinary rename refuses a name that is taken, which here is the point. */
function renaming(compilation: Compilation, owner: string, from: string, to: string): TextEdit[] {
  const declarations = declarationsOf(compilation, { component: owner }, from).map(
    ({ block, syntax }) =>
      replace(block, syntax.name, syntax.name === syntax.type ? `${from} ${to}` : to),
  );
  const uses = usesOf(compilation, owner, [from]).map(({ block, path, at }) =>
    replace(block, path.segments[at]!, to),
  );
  return [...declarations, ...uses];
}
