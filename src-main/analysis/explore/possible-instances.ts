import { junction } from '@core/model/check-expression';
import { type Expression, joinPath, type Step } from '@core/model/expression';
import { type Component, elementKeys, isPresentIn, type Model } from '@core/model/model';
import { isNumeric } from '@core/model/value-type';

/** A path at which some choice of configurations has an instance. */
export class PossibleInstance {
  private constructor(
    private readonly model: Model,
    readonly path: string,
    /** More than one where it, or an instance above it, has alternatives. */
    private readonly readings: readonly { component: Component; steps: readonly Step[] }[],
  ) {}

  static root(model: Model, name: string): PossibleInstance {
    return new PossibleInstance(model, '', [{ component: model.components.get(name)!, steps: [] }]);
  }

  /** Absent where alternatives give it several. */
  get steps(): readonly Step[] | undefined {
    return this.readings.length === 1 ? this.readings[0]!.steps : undefined;
  }

  at(path: string): PossibleInstance | undefined {
    const keys = path === '' ? [] : path.split('.');
    return keys.reduce<PossibleInstance | undefined>((above, key) => above?.child(key), this);
  }

  *children(): Generator<PossibleInstance> {
    const members = this.readings.flatMap(({ component }) => [...component.members.values()]);
    const keys = members.filter(({ kind }) => kind === 'subcomponent').flatMap(elementKeys);
    for (const key of new Set(keys)) yield this.child(key)!;
  }

  /** For each configuration's name, the predicate that it is elected here. */
  configurations(): Map<string, Expression> {
    const elections = this.readings.flatMap(({ component, steps }) =>
      component.configurations.map(({ name }, configuration): [string, Expression] => [
        name,
        { kind: 'configured', sort: 'boolean', steps, configuration },
      ]),
    );
    return merged(elections, (operands) => junction('any', operands));
  }

  /** The numeric ones, by name. */
  qualities(): Map<string, Expression> {
    const values = this.readings.flatMap(({ component, steps }) =>
      [...component.members.values()].flatMap((member): [string, Expression][] => {
        const { name } = member;
        if (member.kind !== 'value' || member.role !== 'quality') return [];
        const { sort } = member.type;
        return isNumeric(sort)
          ? [[name, { kind: 'value', sort, steps, member: name, key: name }]]
          : [];
      }),
    );
    return merged(values, (operands) => {
      if (operands.length === 1) return operands[0]!;
      // At most one is present, and `min` skips the others.
      const sort = operands.every((it) => it.sort === 'integer') ? 'integer' : 'real';
      return { kind: 'min', sort, operands };
    });
  }

  /** Whether each of those configurations gives the quality a constant, if it has it at all. */
  fixes(quality: string, configurations: readonly string[]): boolean {
    return this.readings.every(({ component }) => {
      const presence = component.members.get(quality)?.presence ?? [];
      return component.configurations.every(
        (body, at) =>
          !configurations.includes(body.name) ||
          !isPresentIn(presence, at) ||
          [component.shared, body].some(({ statements }) =>
            statements.some(({ predicate }) => setsConstant(predicate, quality)),
          ),
      );
    });
  }

  private child(key: string): PossibleInstance | undefined {
    const [, name = '', index] = /^([^[]+)(?:\[(0|[1-9]\d*)\])?$/.exec(key) ?? [];
    const readings = this.readings.flatMap(({ component, steps }) => {
      const member = component.members.get(name);
      if (member?.kind !== 'subcomponent') return [];
      if (member.size === undefined ? index : !(Number(index) < member.size)) return [];
      return [...member.alternatives.keys()].map((alternative) => ({
        component: this.model.components.get(alternative)!,
        steps: [...steps, { member: name, key, component: alternative }],
      }));
    });
    if (readings.length === 0) return undefined;
    return new PossibleInstance(this.model, joinPath(this.path, key), readings);
  }
}

function setsConstant(predicate: Expression, key: string): boolean {
  if (predicate.kind === 'all') return predicate.operands.some((it) => setsConstant(it, key));
  if (predicate.kind !== 'compare' || predicate.comparator !== '=') return false;
  const sides = [predicate.left, predicate.right];
  return (
    sides.some(({ kind }) => kind === 'constant') &&
    sides.some((it) => it.kind === 'value' && it.steps.length === 0 && it.key === key)
  );
}

function merged(
  entries: readonly [string, Expression][],
  join: (operands: Expression[]) => Expression,
): Map<string, Expression> {
  const lists = new Map<string, Expression[]>();
  for (const [name, expression] of entries)
    lists.set(name, [...(lists.get(name) ?? []), expression]);
  return new Map([...lists].map(([name, operands]) => [name, join(operands)]));
}
