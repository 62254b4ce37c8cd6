import type { ExpressionSyntax, SegmentSyntax } from '../syntax/ast';
import { parseExpression } from '../syntax/parse';
import { suggest } from '../syntax/suggest';
import { checkConstant, junction } from './check-expression';
import { Definitions } from './definitions';
import { constant, elementKey, type Expression, fieldKey, type Step } from './expression';
import type { Component, Member, Model, Statement } from './model';
import { SILENT } from './report';
import type { Value } from './value';
import { isEnumeration, isNumeric, sortText, type ValueType } from './value-type';

/** A configuration for an instance, or a value for a property or a field; both as typed. */
export interface Pin {
  readonly path: string;
  readonly value: string;
}

export class PinError extends Error {}

/** The model in which `root` also holds the pins. Throws `PinError` for one that names nothing. */
export function withPins(model: Model, root: string, pins: readonly Pin[]): Model {
  const component = model.components.get(root)!;
  const statements = pins.map((pin): Statement => {
    const name = `${pin.path}=${pin.value}`;
    const predicate = pinPredicate(model, component, pin);
    if (typeof predicate === 'string') throw new PinError(`Cannot pin ${name}: ${predicate}`);
    return { owner: root, name, predicate, links: [] };
  });
  return withStatements(model, root, statements);
}

export function withStatements(model: Model, root: string, added: readonly Statement[]): Model {
  if (added.length === 0) return model;
  const component = model.components.get(root)!;
  const shared = { ...component.shared, statements: [...component.shared.statements, ...added] };
  return { ...model, components: new Map(model.components).set(root, { ...component, shared }) };
}

/** A string says why there is none. */
type Reading = Expression | string;

function pinPredicate(model: Model, root: Component, { path, value }: Pin): Reading {
  const syntax = parseExpression(path);
  if (path !== '' && syntax?.kind !== 'path') return `'${path}' is not a path.`;
  const segments = syntax?.kind === 'path' ? syntax.segments : [];

  const below = (component: Component, steps: readonly Step[]): Reading => {
    const [segment, ...rest] = segments.slice(steps.length);
    if (!segment) return electing(component, steps, value.trim().normalize());
    const member = component.members.get(segment.text);
    if (!member) return lacks(component.name, 'member', segment.text, component.members.keys());
    const key = keyOf(member, segment);
    if (key === undefined) {
      return member.size === undefined
        ? `'${member.name}' is not an array.`
        : `'${member.name}' takes an index below ${member.size}.`;
    }
    if (member.kind === 'subcomponent') {
      const readings = [...member.alternatives.keys()].map((name) =>
        below(model.components.get(name)!, [
          ...steps,
          { member: member.name, key, component: name },
        ]),
      );
      const possible = readings.filter((reading) => typeof reading !== 'string');
      return possible.length > 0 ? junction('any', possible) : readings[0]!;
    }
    const fields =
      member.kind === 'port'
        ? model.portTypes.get(member.portType)!.fields
        : new Map([['', member.type]]);
    const field = rest.map(({ text, index }) => (index ? `${text}[]` : text)).join('.');
    const type = fields.get(field);
    if (!type)
      return field
        ? lacks(key, 'field', field, fields.keys())
        : `'${key}' is a port; name one of its fields.`;
    const pinned = valueOf(value, type);
    if (pinned === undefined) return `'${value}' is not of the type ${sortText(type.sort)}.`;
    const left: Expression = {
      kind: 'value',
      sort: type.sort,
      steps,
      member: member.name,
      key: fieldKey(key, field),
    };
    return { kind: 'compare', sort: 'boolean', comparator: '=', left, right: constant(pinned) };
  };
  return below(root, []);
}

function electing(component: Component, steps: readonly Step[], name: string): Reading {
  const names = component.configurations.map((configuration) => configuration.name);
  const configuration = names.indexOf(name);
  if (configuration < 0) return lacks(component.name, 'configuration', name, names);
  return { kind: 'configured', sort: 'boolean', steps, configuration };
}

function keyOf({ name, size }: Member, { index }: SegmentSyntax): string | undefined {
  if (!index || size === undefined) return index || size !== undefined ? undefined : name;
  const position = index !== '...' && index.kind === 'number' ? Number(index.text) : NaN;
  return Number.isInteger(position) && position < size ? elementKey(name, position) : undefined;
}

function valueOf(typed: string, { sort }: ValueType): Value | undefined {
  const syntax: ExpressionSyntax | undefined = parseExpression(typed);
  if (sort === 'string') return syntax?.kind === 'string' ? syntax.text : typed.normalize();
  if (isEnumeration(sort))
    return sort.literals.find((literal) => literal === typed.trim().normalize());
  const checked = syntax && checkConstant(syntax, new Definitions(new Map()), SILENT);
  if (!checked) return undefined;
  return checked.sort === sort || (sort === 'real' && isNumeric(checked.sort))
    ? checked.value
    : undefined;
}

function lacks(owner: string, what: string, name: string, known: Iterable<string>): string {
  const meant = suggest(name, known);
  return `'${owner}' has no ${what} '${name}'.${meant ? ` Did you mean '${meant}'?` : ''}`;
}
