import { componentsUnder } from '@core/model/containment';
import type { Expression } from '@core/model/expression';
import type { Model, Statement } from '@core/model/model';
import { slotsIn, slotsUnder } from '@core/warnings/influences';

/** What a conflict is made of: a statement, a pin, or the root's being closed. */
export interface Clause {
  /** Its place in `clausesOf`. */
  readonly id: number;
  /** A component or a port type. */
  readonly owner: string;
  /** Absent for what is shared. */
  readonly configuration?: number;
  /** Absent for `closed`. */
  readonly statement?: Statement;
  /** The statement's place in its body. */
  readonly index: number;
}

export interface StatementClause extends Clause {
  readonly statement: Statement;
}

/** All that bears on a root, from the top down, and port types last. */
export function clausesOf(model: Model, root: string): Clause[] {
  const clauses: Clause[] = [];
  const add = (owner: string, statements: readonly Statement[], configuration?: number): void =>
    statements.forEach((statement, index) =>
      clauses.push({ id: clauses.length, owner, configuration, statement, index }),
    );
  if (model.components.get(root)!.isClosed) clauses.push({ id: 0, owner: root, index: 0 });

  const portTypes = new Set<string>();
  for (const { name, shared, configurations, members } of componentsUnder(model, [root])) {
    add(name, shared.statements);
    configurations.forEach(({ statements }, index) => add(name, statements, index));
    for (const member of members.values()) {
      if (member.kind === 'port') portTypes.add(member.portType);
    }
  }
  for (const name of portTypes) add(name, model.portTypes.get(name)!.statements);
  return clauses;
}

export function hasStatement(clause: Clause): clause is StatementClause {
  return clause.statement !== undefined;
}

export function isPin({ statement }: Clause): boolean {
  return !!statement && !statement.span;
}

/** Those that name a slot on which the values rest. */
export function clausesUnder(
  model: Model,
  root: string,
  values: readonly Expression[],
  clauses: readonly Clause[],
): Clause[] {
  const slots = slotsUnder(model, root, values);
  return clauses.filter(
    ({ owner, statement }) =>
      statement && slotsIn(owner, statement.predicate).some((slot) => slots.has(slot)),
  );
}
