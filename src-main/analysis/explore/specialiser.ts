import { junction } from '@core/model/check-expression';
import {
  constant,
  type Ends,
  type Expression,
  FALSE,
  type LinkExpression,
  type Place,
  type Step,
  TRUE,
  visitExpression,
} from '@core/model/expression';
import type { Component, Statement } from '@core/model/model';
import { ZERO } from '@core/model/value';
import { ABSENT, Evaluator } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import type { Witness } from '@core/solution/witness';

/** Rewrites one instance's statements for the frozen model, where nothing is absent or by choice. */
export class Specialiser {
  private readonly evaluator: Evaluator;

  constructor(
    instance: Instance,
    private readonly frozen: Pick<Witness, 'children'>,
    /** Those of its descendants. */
    private readonly components: ReadonlyMap<string, Component>,
    private readonly members: Component['members'],
  ) {
    this.evaluator = new Evaluator(instance);
  }

  statement(statement: Statement): Statement {
    const predicate = this.predicate(statement.predicate);
    const links: LinkExpression[] = [];
    if (statement.links.length > 0)
      visitExpression(predicate, (part) => void (part.kind === 'link' && links.push(part)));
    return { ...statement, predicate, links };
  }

  ends({ consumer, provider, portType }: Ends): Ends {
    return { consumer: this.place(consumer), provider: this.place(provider), portType };
  }

  private predicate(expression: Expression): Expression {
    return this.rewrite(expression) ?? FALSE;
  }

  /** Gives nothing for what is absent. */
  private rewrite(expression: Expression): Expression | undefined {
    const { evaluator } = this;
    switch (expression.kind) {
      case 'constant':
      case 'field':
        return expression;
      case 'value':
        if (evaluator.value(expression) === ABSENT) return undefined;
        return { ...expression, ...this.place(expression) };
      case 'used':
        if (evaluator.value(expression) === ABSENT) return undefined;
        return { ...expression, port: this.place(expression.port) };
      case 'negate':
      case 'abs': {
        const operand = this.rewrite(expression.operand);
        return operand && { ...expression, operand };
      }
      case 'arithmetic': {
        const operands = this.all(expression.operands);
        return operands && { ...expression, operands };
      }
      case 'sum':
      case 'min':
      case 'max': {
        const operands = expression.operands.flatMap((operand) => this.rewrite(operand) ?? []);
        if (operands.length > 0) return { ...expression, operands };
        return expression.kind === 'sum' ? constant(ZERO) : undefined;
      }
      case 'compare': {
        const [left, right] = this.all([expression.left, expression.right]) ?? [];
        return left && right ? { ...expression, left, right } : FALSE;
      }
      case 'among': {
        const [subject, ...operands] = this.all([expression.subject, ...expression.operands]) ?? [];
        return subject ? { ...expression, subject, operands } : FALSE;
      }
      case 'not': {
        const operand = this.predicate(expression.operand);
        return operand.kind === 'constant' ? constant(!operand.value) : { ...expression, operand };
      }
      case 'all':
      case 'any':
        return junction(
          expression.kind,
          expression.operands.map((operand) => this.predicate(operand)),
        );
      case 'implies': {
        const condition = this.predicate(expression.condition);
        const consequence = this.predicate(expression.consequence);
        if (condition.kind === 'constant') return condition.value ? consequence : TRUE;
        return { ...expression, condition, consequence };
      }
      case 'configured':
      case 'present':
        return constant(evaluator.holds(expression));
      case 'link':
        if (!evaluator.holds(expression)) return FALSE;
        return { ...expression, ...this.ends(expression), isChoice: false };
      case 'linked':
        // An instance above cannot link two ports inside this one without making it one of a kind.
        return constant(evaluator.holds(expression));
    }
  }

  private all(expressions: readonly Expression[]): Expression[] | undefined {
    const rewritten = expressions.map((expression) => this.rewrite(expression));
    return rewritten.every((part) => part !== undefined) ? rewritten : undefined;
  }

  private place({ steps, member, key }: Place): Place {
    let { frozen, members } = this;
    const frozenSteps = steps.map((step): Step => {
      const child = frozen.children.get(step.key)!;
      const { component } = child;
      const name = members.has(step.key) ? step.key : step.member;
      [frozen, members] = [child, this.components.get(component)!.members];
      return { member: name, key: step.key, component };
    });
    return { steps: frozenSteps, member, key };
  }
}
