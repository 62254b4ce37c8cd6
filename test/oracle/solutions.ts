import Fraction from 'fraction.js';
import { isNumeric, textOf } from './description';
import type { Description, Statement, Value } from './description';
import { Meaning } from './meaning';
import { configurationsOf, isOpen, rulesOf } from './rules';
import type { Rules } from './rules';
import { declarationOf, isPresent } from './tree';
import type { Choice } from './tree';

/** Keyed by path, as in `qrml check --json`; every value is text, such as `1/2` or `true`. */
export interface Solution {
  configurations: Record<string, string>;
  values: Record<string, string>;
  links: { consumer: string; provider: string }[];
  openNeeds: string[];
}

export interface Limits {
  /** Which statements count, by line. For `closed` and pins, pass a changed description. */
  keep?: (line: number) => boolean;
  /** After so many tries the search throws `TooHard`. */
  tries?: number;
}

export class TooHard extends Error {}

/**
 * Every choice that meets the rules, spare links and all (see `spareLinks`). It tries each option
 * of whatever a rule asks for, and skips the rest only when a failure did not read that choice.
 */
export function* solutionsOf(model: Description, limits: Limits = {}): Generator<Solution> {
  const rules = rulesOf(model, keeping(limits));
  const trail: Decision[] = [];
  const decisions = new Map<string, Decision>();
  let read = new Set<Decision>();
  let rule = 0;

  function ask(key: string, listOptions: () => Value[]) {
    let decision = decisions.get(key);
    if (!decision) {
      const options = listOptions();
      if (options.length === 0) throw NO_OPTION;
      decision = { key, options, tried: 0, rule, blamed: new Set() };
      decisions.set(key, decision);
      trail.push(decision);
    }
    read.add(decision);
    return decision.options[decision.tried];
  }

  const choice: Choice = {
    configuration: (instance) => ask(instance.id, () => configurationsOf(instance)) as string,
    isMade: (pair) => ask(pair.id, () => [false, true]) as boolean,
    value(place, field) {
      const { domain } = place.fields.find(({ name }) => name === field)!.type;
      if (domain) return ask(`${place.id}.${field}`, () => domain);
      const [initialiser] = declarationOf(place, choice)!.statements;
      const scope = { instance: place.parent!, binders: {} };
      return meaning.valueOf(initialiser.predicate.args[1], scope);
    },
  };
  const meaning = new Meaning(choice, rules.pairs);

  function remainingRulesHold() {
    try {
      for (; rule < rules.rules.length; rule++) {
        read = new Set();
        if (!rules.rules[rule].holds(meaning)) return false;
      }
      return true;
    } catch (thrown) {
      if (thrown === NO_OPTION) return false;
      throw thrown;
    }
  }

  /** Moves the latest decision that is to blame on to its next option, if any has one. */
  function reconsider(blamed: Set<Decision>) {
    for (let last; (last = trail.at(-1)); trail.pop()) {
      if (blamed.delete(last)) {
        for (const other of blamed) last.blamed.add(other);
        rule = last.rule;
        if (++last.tried < last.options.length) return true;
        blamed = last.blamed;
      }
      decisions.delete(last.key);
    }
    return false;
  }

  for (let tries = limits.tries ?? Infinity; tries > 0; tries--) {
    const isSolution = remainingRulesHold();
    if (isSolution) yield describe(rules, meaning);
    if (!reconsider(isSolution ? new Set(trail) : read)) return;
  }
  throw new TooHard();
}

interface Decision {
  key: string;
  options: Value[];
  tried: number;
  /** The first rule that asked. */
  rule: number;
  /** The earlier decisions that the failures of its options read. */
  blamed: Set<Decision>;
}

const NO_OPTION = new Error('An empty range has no value.');

export const isConsistent = (model: Description, limits?: Limits) =>
  !solutionsOf(model, limits).next().done;

/** Why this is no solution, or not one as it should be listed; empty if it is. */
export function faultsOf(model: Description, solution: Solution, limits: Limits = {}): string[] {
  const rules = rulesOf(model, keeping(limits));
  const meaning = meaningOf(rules, solution);
  const broken = rules.rules.find(({ holds }) => !holds(meaning));
  if (broken) return [broken.about];
  const wanted = entriesOf(describe(rules, meaning));
  const found = entriesOf(solution);
  return [
    ...wanted.filter((entry) => !found.includes(entry)).map((entry) => `lacks ${entry}`),
    ...found
      .filter((entry, index) => !wanted.includes(entry) || found.indexOf(entry) < index)
      .map((entry) => `should not list ${entry}`),
  ];
}

/** The links that a solution could do without, each taken away alone and all else kept. */
export function spareLinks(model: Description, solution: Solution, limits: Limits = {}) {
  const rules = rulesOf(model, keeping(limits));
  return solution.links.filter((spare) => {
    const links = solution.links.filter((link) => link !== spare);
    const meaning = meaningOf(rules, { ...solution, links });
    return rules.rules.every(({ holds }) => holds(meaning));
  });
}

const keeping =
  ({ keep }: Limits) =>
  ({ line, isBound }: Statement) => {
    const isKept = keep?.(line!) ?? true;
    if (!isKept && isBound) throw new Error(`Without line ${line} the model is not finite.`);
    return isKept;
  };

const entriesOf = ({ configurations, values, links, openNeeds }: Solution) => [
  ...Object.keys(configurations).map((path) => `instance ${path}`),
  ...Object.keys(values).map((path) => `value ${path}`),
  ...links.map(({ consumer, provider }) => `link ${consumer} <- ${provider}`),
  ...openNeeds.map((path) => `open need ${path}`),
];

function meaningOf({ pairs }: Rules, { configurations, values, links }: Solution) {
  const choice: Choice = {
    configuration: (instance) => configurations[instance.path],
    isMade: ({ consumer, provider }) =>
      links.some((link) => link.consumer === consumer.path && link.provider === provider.path),
    value(place, field) {
      const text = values[place.pathOf(field)];
      const { type } = place.fields.find(({ name }) => name === field)!;
      if (text === undefined) throw new Error(`The solution lacks ${place.pathOf(field)}.`);
      if (type.kind === 'boolean') return text === 'true';
      return isNumeric(type) ? new Fraction(text) : text;
    },
  };
  return new Meaning(choice, pairs);
}

function describe({ places, pairs }: Rules, meaning: Meaning): Solution {
  const { choice } = meaning;
  const present = places.filter((place) => isPresent(place, choice));
  const instances = present.filter((place) => place.component);
  const values = present.flatMap((place) =>
    place.fields.map(({ name }) => [place.pathOf(name), textOf(choice.value(place, name)!)]),
  );
  const made = [...pairs.values()].filter((pair) => meaning.isMade(pair));
  return {
    configurations: Object.fromEntries(instances.map((at) => [at.path, choice.configuration(at)])),
    values: Object.fromEntries(values),
    links: made.map((pair) => ({ consumer: pair.consumer.path, provider: pair.provider.path })),
    openNeeds: present.filter((place) => isOpen(place, meaning)).map(({ path }) => path),
  };
}
