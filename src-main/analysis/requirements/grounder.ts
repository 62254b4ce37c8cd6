import { junction } from '@core/model/check-expression';
import {
  constant,
  type Expression,
  FALSE,
  joinPath,
  operandsOf,
  type ValueExpression,
} from '@core/model/expression';
import { isPresentIn } from '@core/model/model';
import type { ValueType } from '@core/model/value-type';
import { ABSENT, Evaluator, isValue } from '@core/solution/evaluate';
import type { Instance, PortOf } from '@core/solution/instance';
import { withOperands } from '../explain/map-expression';

/** Puts a solution's values into predicates, and names each signal by its path from the root. */
export class Grounder {
  readonly signals = new Map<string, ValueType>();
  /** For each port, all that links join to it, the source first. */
  private readonly nets = new Map<string, readonly string[]>();
  private readonly carriers = new Map<string, readonly string[]>();
  private readonly evaluators = new Map<Instance, Evaluator>();

  /** As everywhere, an atom that names something absent is false. */
  predicate(instance: Instance, predicate: Expression): Expression {
    const ground = this.ground(instance, predicate);
    return ground === ABSENT ? FALSE : ground;
  }

  portsOf(signal: string): readonly string[] {
    return this.carriers.get(signal) ?? [];
  }

  private ground(instance: Instance, expression: Expression): Expression | typeof ABSENT {
    const { kind } = expression;
    if (kind === 'constant') return expression;
    if (kind === 'value' && expression.varies) return this.signal(instance, expression);
    const operands = operandsOf(expression);
    if (kind === 'all' || kind === 'any' || kind === 'not' || kind === 'implies') {
      const parts = operands.map((operand) => this.predicate(instance, operand));
      return kind === 'all' || kind === 'any'
        ? junction(kind, parts)
        : withOperands(expression, parts);
    }
    if (operands.length === 0) {
      const value = this.evaluatorOf(instance).value(expression);
      return isValue(value) ? constant(value) : ABSENT;
    }
    const parts = operands.map((operand) => this.ground(instance, operand));
    const present = parts.filter((part) => part !== ABSENT);
    const forgives = kind === 'sum' || ((kind === 'min' || kind === 'max') && present.length > 0);
    if (forgives || present.length === parts.length) return withOperands(expression, present);
    return expression.sort === 'boolean' ? FALSE : ABSENT;
  }

  private signal(
    from: Instance,
    { steps, member, key, type }: ValueExpression,
  ): Expression | typeof ABSENT {
    const instance = from.follow(steps);
    if (!instance || !hasMember(instance, member)) return ABSENT;
    const [port, field] = key.split('.') as [string, string?];
    const net = field === undefined ? [] : this.netOf({ instance, key: port });
    const name = field === undefined ? joinPath(instance.path, key) : `${net[0]}.${field}`;
    this.signals.set(name, type!);
    this.carriers.set(name, net);
    return { kind: 'value', sort: type!.sort, steps: [], member: name, key: name };
  }

  private netOf(start: PortOf): readonly string[] {
    const known = this.nets.get(pathOfPort(start));
    if (known) return known;
    const ports = new Map([[pathOfPort(start), start]]);
    const sources: string[] = [];
    for (const [path, { instance, key }] of ports) {
      const providers = instance.linkedTo(key, 'providers');
      if (providers.length === 0) sources.push(path);
      for (const port of [...providers, ...instance.linkedTo(key, 'consumers')])
        ports.set(pathOfPort(port), port);
    }
    const net = [...new Set([...sources.sort(), ...ports.keys()])];
    for (const path of net) this.nets.set(path, net);
    return net;
  }

  private evaluatorOf(instance: Instance): Evaluator {
    if (!this.evaluators.has(instance)) this.evaluators.set(instance, new Evaluator(instance));
    return this.evaluators.get(instance)!;
  }
}

function pathOfPort({ instance, key }: PortOf): string {
  return joinPath(instance.path, key);
}

function hasMember({ component, witness, bodies }: Instance, name: string): boolean {
  const port = component.members.get(name);
  if (port) return isPresentIn(port.presence, witness.configuration);
  return bodies.some(({ dynamics }) => dynamics?.signals.some((signal) => signal.name === name));
}
