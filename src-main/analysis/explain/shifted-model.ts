import type Fraction from 'fraction.js';
import { componentsUnder, partsOf } from '@core/model/containment';
import { constant, type Expression, operandsOf, type Step } from '@core/model/expression';
import type { Body, Component, Model, Statement, ValueMember } from '@core/model/model';
import { areEqual, isNumber } from '@core/model/value';
import { childrenIn } from '../consistency/plan';
import { comparison } from '../explore/predicates';
import { withOperands } from './map-expression';

export interface ShiftedModel {
  readonly model: Model;
  /** The root's value that says by how much the number is changed. */
  readonly shift: Expression;
  /** False if it multiplies or divides another unknown. */
  readonly isLinear: boolean;
}

/** No name in a text can clash with it. */
export const SHIFT = '#shift';

/**
 * Turns one number of the text into an unknown. Constants are folded and repeated beyond
 * recognition, so its uses are found by comparing `model` with `nudged`, in which it is 1 more.
 * Gives nothing if more than constants differ.
 */
export function shiftedModel(model: Model, nudged: Model, root: string): ShiftedModel | undefined {
  try {
    const asReal = new Shifter(model, nudged, 'real');
    const shifted = asReal.run(root);
    return asReal.mustBeWhole ? new Shifter(model, nudged, 'integer').run(root) : shifted;
  } catch (error) {
    if (error instanceof Reshaped) return undefined;
    throw error;
  }
}

class Reshaped extends Error {}

class Shifter {
  mustBeWhole = false;
  private isLinear = true;

  constructor(
    private readonly model: Model,
    private readonly nudged: Model,
    private readonly sort: 'integer' | 'real',
  ) {}

  run(root: string): ShiftedModel {
    const portTypes = new Map(this.model.portTypes);
    for (const [name, type] of portTypes)
      portTypes.set(name, this.statementsOf(type, this.nudged.portTypes.get(name)!));

    const components = new Map(this.model.components);
    const hasShift = (name: string): boolean => components.get(name)!.members.has(SHIFT);
    for (const original of componentsUnder(this.model, [root]).toReversed()) {
      const component = this.component(original, this.nudged.components.get(original.name)!);
      const isAffected =
        component !== original ||
        [...partsOf(original).keys()].some(hasShift) ||
        [...original.members.values()].some(
          (member) =>
            member.kind === 'port' &&
            portTypes.get(member.portType) !== this.model.portTypes.get(member.portType),
        );
      if (isAffected) components.set(original.name, this.withShift(component, hasShift));
    }
    if (!hasShift(root)) throw new Reshaped();
    const model = { ...this.model, components, portTypes };
    return { model, shift: this.shiftOf([]), isLinear: this.isLinear };
  }

  private component(before: Component, after: Component): Component {
    if (before === after) return before;
    if ([...before.members].some(([name, { size }]) => after.members.get(name)?.size !== size))
      throw new Reshaped();
    const shared = this.statementsOf(before.shared, after.shared);
    const configurations = zipped(before.configurations, after.configurations, (one, other) =>
      this.statementsOf(one, other),
    );
    const isSame = shared === before.shared && configurations === before.configurations;
    return isSame ? before : { ...before, shared, configurations };
  }

  /** Every instance hands its shift on to its parts, so that all have the same. */
  private withShift(component: Component, hasShift: (name: string) => boolean): Component {
    const type = { sort: this.sort, ordering: '=' } as const;
    const member: ValueMember = {
      kind: 'value',
      name: SHIFT,
      role: 'parameter',
      presence: 'always',
      type,
    };
    const handingOn = <Part extends Body>(body: Part): Part => {
      const heirs = childrenIn(body).filter((step) => hasShift(step.component));
      const equations = heirs.map((step) => ({
        owner: component.name,
        predicate: comparison(this.shiftOf([step]), '=', this.shiftOf([])),
        links: [],
      }));
      return { ...body, statements: [...body.statements, ...equations] };
    };
    const shared = handingOn(component.shared);
    const declarations = [...shared.declarations, { member, span: { from: 0, to: 0 } }];
    return {
      ...component,
      members: new Map(component.members).set(SHIFT, member),
      shared: { ...shared, declarations },
      configurations: component.configurations.map(handingOn),
    };
  }

  private statementsOf<Holder extends { readonly statements: readonly Statement[] }>(
    before: Holder,
    after: Holder,
  ): Holder {
    const statements = zipped(before.statements, after.statements, (one, other) => {
      const predicate = this.expression(one.predicate, other.predicate);
      return predicate === one.predicate ? one : { ...one, predicate };
    });
    return statements === before.statements ? before : { ...before, statements };
  }

  private expression(before: Expression, after: Expression): Expression {
    if (before.kind !== after.kind) throw new Reshaped();
    if (before.kind === 'constant' && after.kind === 'constant') {
      if (areEqual(before.value, after.value)) return before;
      if (!isNumber(before.value)) throw new Reshaped();
      const slope = constant((after.value as Fraction).sub(before.value));
      const sort = [before.sort, slope.sort].includes('real') ? 'real' : this.sort;
      const change: Expression = {
        kind: 'arithmetic',
        sort,
        operators: ['*'],
        operands: [slope, this.shiftOf([])],
      };
      return { kind: 'arithmetic', sort, operators: ['+'], operands: [before, change] };
    }
    const old = operandsOf(before);
    const operands = zipped(old, operandsOf(after), (one, other) => this.expression(one, other));
    if (operands === old) return before;
    this.observe(before, operands);
    const shifted = withOperands(before, operands);
    const becomesReal = before.sort === 'integer' && operands.some(({ sort }) => sort === 'real');
    return becomesReal ? ({ ...shifted, sort: 'real' } as Expression) : shifted;
  }

  private observe(affected: Expression, operands: readonly Expression[]): void {
    if (affected.kind === 'compare' || affected.kind === 'among')
      this.mustBeWhole ||= operandsOf(affected).every(({ sort }) => sort === 'integer');
    if (affected.kind !== 'arithmetic' || '+-'.includes(affected.operators[0]!)) return;
    this.mustBeWhole ||= affected.operators.some((operator) => !'*/'.includes(operator));
    const unknowns = operands.filter(({ kind }) => kind !== 'constant');
    const divisors = operands.slice(1).filter((_, at) => affected.operators[at] !== '*');
    this.isLinear &&= unknowns.length === 1 && !divisors.includes(unknowns[0]!);
  }

  private shiftOf(steps: readonly Step[]): Expression {
    return { kind: 'value', sort: this.sort, steps, member: SHIFT, key: SHIFT };
  }
}

/** Gives `before` itself if `combine` leaves every element as it is. */
function zipped<Element>(
  before: readonly Element[],
  after: readonly Element[],
  combine: (one: Element, other: Element) => Element,
): readonly Element[] {
  if (before.length !== after.length) throw new Reshaped();
  const combined = before.map((one, at) => combine(one, after[at]!));
  return combined.every((one, at) => one === before[at]) ? before : combined;
}
