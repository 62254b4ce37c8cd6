import type { AtSyntax, Name, PathSyntax, PropertySyntax } from '../syntax/ast';
import type { BehaviorSyntax, EdgeSyntax, UpdateSyntax } from '../syntax/dynamics-ast';
import { checkAssigned } from './check-comparison';
import type { CheckContext } from './check-context';
import { checkPredicate } from './check-expression';
import { type CheckedPath, checkPath, checkValuePath, reportAmbiguous } from './check-path';
import type { Behavior, Edge, Update, Variable } from './dynamics';
import { type Expression, pathOf, TRUE } from './expression';
import type { ComponentOutline } from './outline';
import { isVariable } from './outline-component';
import { unknownName } from './report';
import { compareValues } from './value-type';

export function checkBehavior(context: CheckContext, syntax: BehaviorSyntax): Behavior | undefined {
  const { members } = syntax.body;
  const namesOf = (kind: 'location' | 'final'): Name[] =>
    members.flatMap((member) => (member.kind === kind ? member.names : []));
  const locations: string[] = [];
  for (const name of namesOf('location')) {
    if (!locations.includes(name.text)) locations.push(name.text);
    else context.report('duplicate-name', `There is already a location '${name.text}'.`, name);
  }
  for (const member of members) {
    if (isVariable(member) || ['location', 'final', 'edge'].includes(member.kind)) continue;
    const message = "A behaviour holds only 'location', 'final', 'var', 'on' and 'step'.";
    context.report('misplaced', message, member);
  }
  if (locations.length === 0) {
    const keyword = { from: syntax.from, to: syntax.body.from };
    return context.report('misplaced', "A behaviour needs a 'location' to start in.", keyword);
  }
  const finals = checkLocations(context, namesOf('final'), locations, 'This behaviour');
  const variables = members.filter(isVariable).flatMap((one) => checkVariable(context, one) ?? []);
  context.subject = 'behavior';
  const edges = members.flatMap((member) =>
    member.kind === 'edge' ? (checkEdge(context, member, locations) ?? []) : [],
  );
  const span = { from: syntax.from, to: syntax.to };
  return { span, locations, finals: finals ?? [], variables, edges };
}

export function checkAt(context: CheckContext, syntax: AtSyntax): Expression | undefined {
  if (context.subject !== 'behavior')
    return context.report(
      'misplaced',
      "'at' belongs in an edge, an interaction or a 'never'.",
      syntax,
    );
  const found = checkInstance(context, syntax.instance);
  if (!found) return undefined;
  const { name, locations: literals } = found.component;
  const locations = checkLocations(context, syntax.locations, literals, `'${name}'`);
  if (!locations) return undefined;
  const { steps } = found.path;
  return {
    kind: 'among',
    sort: 'boolean',
    subject: { kind: 'value', varies: 'location', sort: { literals }, steps, member: '', key: '' },
    operands: locations.map((value) => ({ kind: 'constant', sort: 'literal', value })),
  };
}

/** A subcomponent that has a behaviour. */
export function checkInstance(
  context: CheckContext,
  syntax: PathSyntax,
  isWholeArray = false,
): { path: CheckedPath; component: ComponentOutline } | undefined {
  const path = checkPath(context, syntax, isWholeArray);
  if (!path) return undefined;
  const { last } = path;
  if (last.kind !== 'member' || last.member.kind !== 'subcomponent')
    return context.report('type-mismatch', 'Only a subcomponent has a behaviour.', syntax);
  if (last.component === undefined) return reportAmbiguous(context, syntax.segments.at(-1)!, last);
  const component = context.scope.definitions.component(last.component)!;
  if (component.locations.length > 0) return { path, component };
  return context.report('type-mismatch', `'${component.name}' has no behaviour.`, syntax);
}

/** `taken` holds the paths of the variables that the same step updates elsewhere. */
export function checkUpdates(
  context: CheckContext,
  syntaxes: readonly UpdateSyntax[],
  taken = new Set<string>(),
): Update[] | undefined {
  const updates = syntaxes.map((syntax) => {
    const variable = checkValuePath(context, syntax.variable);
    if (!variable) return undefined;
    if (variable.kind !== 'value' || variable.varies !== 'var')
      return context.report('type-mismatch', "Only a 'var' can be updated.", syntax.variable);
    const path = pathOf(variable);
    if (taken.has(path) && !context.isSkipped)
      return context.report('double-update', `One step updates '${path}' twice.`, syntax.variable);
    taken.add(path);
    const value = checkAssigned(context, syntax.variable, variable.sort, syntax.value);
    return value && { variable, value };
  });
  return updates.every((update) => update !== undefined) ? updates : undefined;
}

function checkLocations(
  context: CheckContext,
  names: readonly Name[],
  known: readonly string[],
  owner: string,
): string[] | undefined {
  const strangers = names.filter(({ text }) => !known.includes(text));
  for (const name of strangers)
    unknownName(context.report, name, `${owner} has no location '${name.text}'.`, known);
  return strangers.length > 0 ? undefined : [...new Set(names.map(({ text }) => text))];
}

function checkVariable(context: CheckContext, syntax: PropertySyntax): Variable | undefined {
  const { name, initialiser, from, to } = syntax;
  const type = context.scope.component!.slots.get(name.text)?.declared;
  if (!type || !initialiser) return undefined;
  if (type.sort === 'string')
    return context.report(
      'unsupported',
      'A variable cannot be a string. Use an enumeration.',
      name,
    );
  const target: PathSyntax = { kind: 'path', segments: [name], from: name.from, to: name.to };
  const initial = checkAssigned(context, target, type.sort, initialiser);
  if (initial?.kind === 'constant' && type.range) {
    const { low, high } = type.range;
    if (compareValues(initial.value, '<', low) || compareValues(initial.value, '>', high))
      return context.report('type-mismatch', `This is outside ${low}..${high}.`, initialiser);
  }
  return initial && { name: name.text, span: { from, to }, type, initial };
}

function checkEdge(
  context: CheckContext,
  syntax: EdgeSyntax,
  locations: readonly string[],
): Edge | undefined {
  const { event, isStep, from, to } = syntax;
  const sources = checkLocations(context, syntax.sources, locations, 'This behaviour');
  const [target] = checkLocations(context, [syntax.target], locations, 'This behaviour') ?? [];
  const guard = syntax.guard ? checkPredicate(context, syntax.guard) : TRUE;
  const foreign = syntax.updates.find(({ variable }) => variable.segments.length > 1);
  if (foreign) {
    const message = "An edge updates its own variables. Update another's in an interaction.";
    return context.report('misplaced', message, foreign.variable);
  }
  const updates = checkUpdates(context, syntax.updates);
  if (!sources || !target || !guard || !updates) return undefined;
  return { event: event.text, span: { from, to }, isStep, sources, target, guard, updates };
}
