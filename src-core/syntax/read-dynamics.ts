import type { ExpressionSyntax, Name } from './ast';
import type { BinderSyntax, DurationSyntax, DynamicsSyntax, UpdateSyntax } from './dynamics-ast';
import { isPath, missing, readExpression, readNames, readOperands } from './read-expression';
import type { TreeReader } from './tree-reader';

type Read = (reader: TreeReader) => DynamicsSyntax | undefined;

/** What stands between one keyword of a member and the next. */
interface Clause {
  readonly keyword: string;
  readonly names: Name[];
  readonly expressions: ExpressionSyntax[];
  readonly binders: BinderSyntax[];
  readonly updates: UpdateSyntax[];
  duration?: DurationSyntax;
}

const CLAUSE_KEYWORD = /^(?:[a-z]+|:|->)$/;

function readClauses(reader: TreeReader): Clause[] {
  const clauses: Clause[] = [];
  reader.eachChild((child) => {
    const clause = clauses.at(-1);
    const expression = readExpression(reader, child);
    if (expression) clause?.expressions.push(expression);
    else if (CLAUSE_KEYWORD.test(child))
      clauses.push({ keyword: child, names: [], expressions: [], binders: [], updates: [] });
    else if (clause) readInto(clause, reader, child);
  });
  return clauses;
}

function readInto(clause: Clause, reader: TreeReader, child: string): void {
  if (child.endsWith('Name')) {
    const name = reader.name();
    if (name) clause.names.push(name);
  } else if (child === 'Duration') {
    const [amount = missing(reader)] = readOperands(reader);
    clause.duration = { amount, unit: readNames(reader)[0], ...reader.span() };
  } else if (child === 'Binders') {
    const [array] = readOperands(reader);
    if (isPath(array)) clause.binders.push(...readNames(reader).map((name) => ({ name, array })));
  } else if (child === 'Update') {
    const [variable, value = missing(reader)] = readOperands(reader);
    if (isPath(variable)) clause.updates.push({ variable, value });
  }
}

function after(clauses: readonly Clause[], keyword: string): Clause | undefined {
  return clauses.find((clause) => clause.keyword === keyword);
}

const readTick: Read = (reader) => {
  const duration = readClauses(reader)[0]?.duration;
  return duration && { kind: 'tick', duration, ...reader.span() };
};

const readRequirement: Read = (reader) => {
  const clauses = readClauses(reader);
  const name = clauses[0]?.names[0];
  if (!name) return undefined;
  const then = clauses.findIndex(({ keyword }) => keyword === 'then' || keyword === 'always');
  const [cause, effect] = then < 0 ? [clauses, []] : [clauses.slice(0, then), clauses.slice(then)];
  return {
    kind: 'requirement',
    isAssumption: clauses[0]!.keyword === 'assume',
    name,
    trigger: after(cause, 'when')?.expressions[0],
    held: after(cause, 'for')?.duration,
    response: effect[0]?.expressions[0] ?? missing(reader),
    within: after(effect, 'within')?.duration,
    lasting: after(effect, 'for')?.duration,
    release: after(effect, 'until')?.expressions[0],
    ...reader.span(),
  };
};

const readLocations: Read = (reader) => {
  const [clause] = readClauses(reader);
  const kind = clause?.keyword === 'final' ? 'final' : 'location';
  return clause && { kind, names: clause.names, ...reader.span() };
};

const readEdge: Read = (reader) => {
  const clauses = readClauses(reader);
  const [event, target] = [clauses[0]?.names[0], after(clauses, '->')?.names[0]];
  if (!event || !target) return undefined;
  return {
    kind: 'edge',
    isStep: clauses[0]!.keyword === 'step',
    event,
    sources: after(clauses, ':')?.names ?? [],
    target,
    guard: after(clauses, 'when')?.expressions[0],
    updates: after(clauses, 'do')?.updates ?? [],
    ...reader.span(),
  };
};

const readInteraction: Read = (reader) => {
  const clauses = readClauses(reader);
  const name = clauses[0]?.names[0];
  if (!name) return undefined;
  return {
    kind: 'interaction',
    name,
    binders: clauses[0]!.binders,
    participants: after(clauses, ':')?.expressions.filter(isPath) ?? [],
    broadcast: after(clauses, 'broadcast')?.expressions.find(isPath),
    guard: after(clauses, 'when')?.expressions[0],
    updates: after(clauses, 'do')?.updates ?? [],
    ...reader.span(),
  };
};

const readNever: Read = (reader) => {
  const clauses = readClauses(reader);
  const name = clauses[0]?.names[0];
  const predicate = after(clauses, ':')?.expressions[0] ?? missing(reader);
  return name && { kind: 'never', name, binders: clauses[0]!.binders, predicate, ...reader.span() };
};

export const DYNAMICS_READERS = new Map<string, Read>([
  ['Tick', readTick],
  ['Requirement', readRequirement],
  ['Locations', readLocations],
  ['Edge', readEdge],
  ['Interaction', readInteraction],
  ['Never', readNever],
]);
