import Fraction from 'fraction.js';
import { bodiesOf, isNeed } from './description';
import type { Description, Expression, Statement, ValueType } from './description';
import { bindings, compare, placeOf, repeats } from './meaning';
import type { Meaning, Scope } from './meaning';
import { isPresent, pairOf, Place } from './tree';
import type { Pair } from './tree';

type Test = (meaning: Meaning) => boolean;

export interface Rules {
  places: Place[];
  pairs: Map<string, Pair>;
  /** A choice is a solution when all of these hold. */
  rules: { about: string; holds: Test }[];
}

/** A dropped statement need not hold; its links stay possible, as under `any [statement, true]`. */
export function rulesOf(model: Description, isKept: (statement: Statement) => boolean): Rules {
  const root = new Place(model.root);
  const places = root.unfold();
  const pairs = new Map<string, Pair>();
  const grounds = new Map<string, Test[]>();
  const rules: Rules['rules'] = [];
  const demand = (about: string, when: Test, then: Test) =>
    rules.push({ about, holds: (meaning) => !when(meaning) || then(meaning) });

  /** Notes each link that a predicate can make, with what must hold around it. */
  function findLinks(predicate: Expression, scope: Scope, around: Test) {
    const { op, args, paths } = predicate;
    const here: Test = (meaning) => around(meaning) && meaning.holds(predicate, scope);
    if (op === 'link') {
      for (const each of repeats(predicate, scope)) {
        const pair = pairOf(placeOf(paths[0], each), placeOf(paths[1], each));
        pairs.set(pair.id, pair);
        grounds.set(pair.id, [...(grounds.get(pair.id) ?? []), here]);
      }
    } else if (op === '=>') {
      findLinks(args[1], scope, (meaning) => around(meaning) && meaning.holds(args[0], scope));
    } else if (op === 'forall' || op === 'exists') {
      const array = placeOf(paths[0], scope);
      const inArray: Test = (meaning) => isPresent(array, meaning.choice) && here(meaning);
      for (const inner of bindings(predicate, scope)) findLinks(args[0], inner, inArray);
    } else if (['&&', 'all', '||', 'any'].includes(op)) {
      for (const arg of args) findLinks(arg, scope, here);
    }
  }

  function state(statements: Statement[], scope: Scope, isActive: Test) {
    for (const statement of statements) {
      findLinks(statement.predicate, scope, isActive);
      if (!isKept(statement)) continue;
      demand(`line ${statement.line} at "${scope.instance.path}"`, isActive, (meaning) =>
        meaning.holds(statement.predicate, scope),
      );
    }
  }

  for (const { path, predicate } of model.pins) {
    const scope = { instance: root, binders: {} };
    rules.push({ about: `pin on "${path}"`, holds: (meaning) => meaning.holds(predicate, scope) });
  }
  for (const instance of places.filter((place) => place.component)) {
    for (const body of bodiesOf(instance.component!)) {
      const isActive: Test = ({ choice }) =>
        isPresent(instance, choice) &&
        (body === instance.component ||
          instance.component!.configurations.find(
            ({ name }) => name === choice.configuration(instance),
          ) === body);
      state(body.statements, { instance, binders: {} }, isActive);
      for (const member of body.members) {
        const statements = [...member.statements, ...(member.portType?.statements ?? [])];
        for (const port of instance.elements(member)) {
          state(statements, { instance, port, binders: {} }, isActive);
        }
      }
    }
  }
  for (const pair of pairs.values()) {
    const about = `link ${pair.consumer.path} <- ${pair.provider.path}`;
    const isMade: Test = (meaning) => meaning.isMade(pair);
    demand(`${about} has no ground`, isMade, (meaning) =>
      grounds.get(pair.id)!.some((ground) => ground(meaning)),
    );
    for (const { name, type } of pair.consumer.fields) {
      demand(`${about}, field ${name}`, isMade, (meaning) => fits(pair, name, type, meaning));
    }
  }
  for (const place of places) {
    const isHere: Test = ({ choice }) => isPresent(place, choice);
    if (model.isClosed) demand(`${place.path} is open`, isHere, (each) => !isOpen(place, each));
    if (place.component) {
      demand(`configuration of "${place.path}"`, isHere, ({ choice }) =>
        configurationsOf(place).includes(choice.configuration(place)),
      );
    }
    for (const { name, type } of place.fields) {
      demand(`type of ${place.pathOf(name)}`, isHere, ({ choice }) => {
        const value = choice.value(place, name);
        if (value === undefined) return false;
        if (type.domain) return type.domain.some((option) => compare('=', [value, option]));
        return type.kind !== 'integer' || (value as Fraction).d === 1n;
      });
    }
  }
  return { places, pairs, rules };
}

function fits({ consumer, provider }: Pair, field: string, type: ValueType, meaning: Meaning) {
  const need = meaning.choice.value(consumer, field)!;
  const offer = meaning.choice.value(provider, field)!;
  if (type.order === 'declared') return compare('<=', [need, offer], type.below);
  if (type.order !== 'additive') return compare(type.order ?? '=', [need, offer]);
  return (
    compare('>=', [need, new Fraction(0)]) && compare('<=', [meaning.used(provider, field), offer])
  );
}

/** Whether a present place is an open need. */
export function isOpen(place: Place, meaning: Meaning): boolean {
  if (!place.parent?.parent || !isNeed(place.member!)) return false;
  const pairs = [...meaning.pairs.values()];
  return !pairs.some((pair) => pair.consumer === place && meaning.isMade(pair));
}

export function configurationsOf(instance: Place): string[] {
  const names = instance.component!.configurations.map(({ name }) => name);
  return names.length > 0 ? names : ['default'];
}
