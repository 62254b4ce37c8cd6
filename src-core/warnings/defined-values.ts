import { fieldKey, pathOf, type Place, type ValueExpression } from '../model/expression';
import {
  type Body,
  type Component,
  isNeed,
  isPresentIn,
  type Member,
  type Model,
} from '../model/model';
import { type Equation, equationsIn } from './equations';
import { fieldsOf, memberAt, withoutIndices } from './slots';
import { perComponent } from './warning';

/** A quality or an offered field that its own component leaves open. */
export interface OpenValue {
  readonly member: Member;
  readonly field: string;
  /** The configurations in which it is there and not defined. */
  readonly lacking: readonly number[];
}

export interface DefinedValues {
  readonly open: readonly OpenValue[];
  /** The component's own values and its parts' that an equation defines in some configuration. */
  readonly defined: readonly ValueExpression[];
}

/** Reads off a component's equations which value each of them defines. */
export const definedValuesOf = perComponent((model: Model, component): DefinedValues => {
  const shared = new Definer(model, component);
  const spare = shared.read(component.shared);
  const definers = component.configurations.map((body) => {
    const definer = new Definer(model, component, shared);
    definer.solve([...spare, ...definer.read(body)]);
    return definer;
  });

  const open = [...component.members.values()].filter(isOutcome).flatMap((member) =>
    [...fieldsOf(model, member).keys()].flatMap((field) => {
      const key = fieldKey(member.name, field);
      const lacking = [...definers.keys()].filter(
        (at) => isPresentIn(member.presence, at) && !definers[at]!.has(key),
      );
      return lacking.length > 0 && member.size !== 0 ? [{ member, field, lacking }] : [];
    }),
  );
  const defined = new Map([shared, ...definers].flatMap(({ values }) => [...values]));
  return { open, defined: [...defined.values()] };
});

/** What a component works out and others read, rather than what it is given or asks for. */
function isOutcome(member: Member): boolean {
  if (member.kind === 'port') return !isNeed(member.direction);
  return member.kind === 'value' && member.role === 'quality';
}

class Definer {
  readonly values = new Map<string, ValueExpression>();
  private readonly delegated = new Set<string>();

  constructor(
    private readonly model: Model,
    private readonly component: Component,
    private readonly shared?: Definer,
  ) {}

  has(name: string): boolean {
    const isHere = this.values.has(name) || this.delegated.has(name);
    return isHere || !!this.shared?.has(name);
  }

  /** Each equation defines its subject. Gives those that have no subject left to define. */
  read({ statements }: Body): Equation[] {
    for (const { consumer } of statements.flatMap(({ links }) => links)) {
      if (consumer.steps.length === 0) this.delegate(consumer);
    }
    const equations = statements.flatMap(({ predicate }) => equationsIn(predicate));
    const isPlain = ({ variables }: Equation): boolean => variables.length === 1;
    const spare: Equation[] = [];
    for (const equation of [
      ...equations.filter(isPlain),
      ...equations.filter((e) => !isPlain(e)),
    ]) {
      const subjects = equation.subjects as ValueExpression[];
      const subject = subjects.find((value) => !this.has(nameOf(value)) && !this.isGiven(value));
      for (const value of subject ? [subject] : subjects) this.values.set(nameOf(value), value);
      if (!subject && !isPlain(equation)) spare.push(equation);
    }
    return spare;
  }

  /** With `energy` known, `energy = power * time` defines an own value that is still open. */
  solve(equations: readonly Equation[]): void {
    for (const { variables } of equations) {
      const open = (variables as ValueExpression[]).filter(
        (value) => !this.has(nameOf(value)) && !this.isGiven(value),
      );
      const isWanted = (value: Place): boolean =>
        isOutcome(memberAt(this.model, this.component.name, value));
      const unknown = open.find(isWanted) ?? open[0];
      if (unknown) this.values.set(nameOf(unknown), unknown);
    }
  }

  private delegate(port: Place): void {
    for (const field of fieldsOf(
      this.model,
      memberAt(this.model, this.component.name, port),
    ).keys())
      this.delegated.add(fieldKey(port.member, field));
  }

  /** By a link from outside, or by the part that it belongs to. */
  private isGiven(value: Place): boolean {
    const member = memberAt(this.model, this.component.name, value);
    if (value.steps.length > 0) return isOutcome(member);
    return member.kind === 'port' && member.direction === 'inputs';
  }
}

function nameOf(value: Place): string {
  return value.steps.length === 0 ? withoutIndices(value.key) : pathOf(value);
}
