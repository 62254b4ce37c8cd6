import { LIMITS } from '../limits';
import type {
  BodySyntax,
  Declaration,
  ExpressionSyntax,
  MemberSyntax,
  Name,
  OrderingSyntax,
  PortSyntax,
  PropertySyntax,
  TypeSyntax,
} from './ast';
import { DYNAMICS_READERS } from './read-dynamics';
import { missing, readExpression, readNames, readOperands } from './read-expression';
import type { TreeReader } from './tree-reader';

export const DECLARATION_NODES = new Set([
  'Import',
  'Constant',
  'Typedef',
  'PortType',
  'Component',
]);

/** Keeps what it can of a broken declaration, and gives nothing if even its name is missing. */
export function readDeclaration(reader: TreeReader): Declaration | undefined {
  const span = reader.span();
  const { keyword, name, type, body, expression } = readParts(reader);
  if (keyword === 'import') {
    if (expression?.kind !== 'string') return undefined;
    return { kind: 'import', path: expression, ...span };
  }
  if (!name) return undefined;
  switch (keyword) {
    case 'const':
      return { kind: 'constant', name, value: expression ?? missing(reader), ...span };
    case 'typedef':
      return { kind: 'typedef', name, type, ...span };
    case 'channel':
    case 'budget':
      return { kind: keyword, name, type, body, ...span };
    default: {
      const kind = keyword === 'component' ? 'component' : 'system';
      return { kind, name, isClosed: keyword === 'closed', body, ...span };
    }
  }
}

/** What any declaration or member is made of. */
interface Parts {
  keyword?: string;
  name?: Name;
  typeName?: Name;
  type?: TypeSyntax;
  size?: ExpressionSyntax;
  body?: BodySyntax;
  expression?: ExpressionSyntax;
}

function readParts(reader: TreeReader): Parts {
  const parts: Parts = {
    keyword: undefined,
    name: undefined,
    typeName: undefined,
    type: undefined,
    size: undefined,
    body: undefined,
    expression: undefined,
  };
  reader.eachChild((child) => {
    if (child === 'DefinedName') parts.name = reader.name();
    else if (child === 'TypeName') parts.typeName = reader.name();
    else if (child === 'Type') parts.type = readType(reader);
    else if (child === 'Size') parts.size = readOperands(reader)[0] ?? missing(reader);
    else if (child === 'Body') parts.body = readBody(reader);
    else {
      const expression = readExpression(reader, child);
      if (expression) parts.expression = expression;
      else parts.keyword ??= child;
    }
  });
  return parts;
}

function readBody(reader: TreeReader): BodySyntax {
  const members: MemberSyntax[] = [];
  if (reader.nesting++ >= LIMITS.expressionNesting) {
    reader.report('limit', `Blocks nest at most ${LIMITS.expressionNesting} deep.`);
  } else {
    reader.eachChild((child) => {
      const member = readMember(reader, child);
      if (member) members.push(member);
    });
  }
  reader.nesting--;
  return { members, from: reader.from, to: reader.to };
}

function readMember(reader: TreeReader, node: string): MemberSyntax | undefined {
  if (node.length === 1) return undefined;
  const readDynamics = DYNAMICS_READERS.get(node);
  if (readDynamics) return readDynamics(reader);
  const { from, to } = reader;
  const { keyword, name, typeName, type, size, body, expression } = readParts(reader);
  switch (node) {
    case 'Configuration':
      return name && { kind: 'configuration', name, body, from, to };
    case 'Behavior':
      return body && { kind: 'behavior', body, from, to };
    case 'Port': {
      const direction = (keyword === 'provides' ? 'supports' : keyword) as PortSyntax['direction'];
      return (
        name && typeName && { kind: 'port', direction, type: typeName, name, size, body, from, to }
      );
    }
    case 'Property':
    case 'Field': {
      const role = node === 'Property' ? (keyword as PropertySyntax['role']) : undefined;
      return name && { kind: 'property', role, name, type, initialiser: expression, from, to };
    }
    case 'Instance':
      return (
        typeName && { kind: 'instance', type: typeName, name: name ?? typeName, size, from, to }
      );
    case 'Constraint':
      return expression && { kind: 'constraint', name, predicate: expression, from, to };
    case 'Objective': {
      const goal = keyword === 'maximize' ? 'maximize' : 'minimize';
      return expression && { kind: 'objective', goal, expression, from, to };
    }
    default:
      return undefined;
  }
}

function readType(reader: TreeReader): TypeSyntax | undefined {
  let base: TypeSyntax['base'] | undefined;
  let ordering: OrderingSyntax | undefined;
  reader.eachChild((child) => {
    const span = reader.span();
    if (child === 'TypeName') {
      const name = reader.name();
      base = name && { kind: 'name', ...name };
    } else if (child === 'Range') {
      const [low = missing(reader), high = missing(reader)] = readOperands(reader);
      base = { kind: 'range', low, high, ...span };
    } else if (child === 'Enumeration') {
      base = { kind: 'enumeration', literals: readNames(reader), ...span };
    } else if (child === 'additive') {
      ordering = { kind: 'additive', chains: [], ...span };
    } else if (child === 'Ordering') {
      ordering = readOrdering(reader);
    }
  });
  return base && { base, ordering, ...reader.span() };
}

function readOrdering(reader: TreeReader): OrderingSyntax {
  let kind: OrderingSyntax['kind'] = '=';
  const chains: Name[][] = [];
  reader.eachChild((child) => {
    if (child === '<=' || child === '>=') kind = child;
    if (child === 'OrderChain') chains.push(readNames(reader));
  });
  return { kind: chains.length > 0 ? 'chains' : kind, chains, ...reader.span() };
}
