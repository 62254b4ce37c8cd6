import { LIMITS } from '../limits';
import type {
  ArithmeticOperator,
  Comparator,
  ExpressionSyntax,
  Name,
  PathSyntax,
  SegmentSyntax,
} from './ast';
import type { TreeReader } from './tree-reader';

/** Reads the node under the cursor; gives nothing if it is no expression, such as a bracket. */
export function readExpression(reader: TreeReader, type: string): ExpressionSyntax | undefined {
  const read = READERS.get(type);
  if (!read) return undefined;
  if (reader.nesting >= LIMITS.expressionNesting) {
    reader.report('limit', `Expressions nest at most ${LIMITS.expressionNesting} deep.`);
    return missing(reader);
  }
  reader.nesting++;
  const expression = read(reader, reader.from, reader.to);
  reader.nesting--;
  return expression ?? missing(reader);
}

export function missing(reader: TreeReader): ExpressionSyntax {
  return { kind: 'missing', ...reader.span() };
}

/** The expressions among the node's children, also those in a list or a range. */
export function readOperands(
  reader: TreeReader,
  other?: (type: string) => void,
  operands: ExpressionSyntax[] = [],
): ExpressionSyntax[] {
  reader.eachChild((type) => {
    const operand = readExpression(reader, type);
    if (operand) operands.push(operand);
    else other?.(type);
    if (type === 'List' || type === 'Range') readOperands(reader, undefined, operands);
  });
  return operands;
}

export function readNames(reader: TreeReader): Name[] {
  const names: Name[] = [];
  reader.eachChild((child) => {
    const name = child.endsWith('Name') ? reader.name() : undefined;
    if (name) names.push(name);
  });
  return names;
}

type Read = (reader: TreeReader, from: number, to: number) => ExpressionSyntax | undefined;

const unary =
  (kind: 'negative' | 'not' | 'parenthesized'): Read =>
  (reader, from, to) => {
    const [operand] = readOperands(reader);
    return operand && { kind, operand, from, to };
  };

const readPath: Read = (reader, from, to) => {
  const segments: SegmentSyntax[] = [];
  let isWhole = true;
  reader.eachChild((type) => {
    if (type === 'Name') {
      const name = reader.name();
      if (name) segments.push(name);
      else isWhole = false;
    } else if (type === 'Index') {
      const last = segments.pop();
      if (last?.index) reader.report('syntax', 'An array has one index.');
      const index = readOperands(reader)[0] ?? '...';
      if (last) segments.push({ text: last.text, from: last.from, to: last.to, index });
    }
  });
  return isWhole && segments.length > 0 ? { kind: 'path', segments, from, to } : undefined;
};

const readArithmetic: Read = (reader, from, to) => {
  const operators: ArithmeticOperator[] = [];
  const operands = readOperands(reader, (type) => operators.push(type as ArithmeticOperator));
  if (operands.length !== operators.length + 1) return undefined;
  return { kind: 'arithmetic', operators, operands, from, to };
};

const readComparison: Read = (reader, from, to) => {
  let comparator: Comparator | undefined;
  const [left, right, third] = readOperands(reader, (type) => {
    comparator = (type === '==' ? '=' : type) as Comparator;
  });
  if (third) {
    reader.report(
      'syntax',
      "Comparisons do not chain. Join them with 'and', or use 'x in lo..hi'.",
    );
    return undefined;
  }
  return left && right && comparator && { kind: 'comparison', comparator, left, right, from, to };
};

const readMembership: Read = (reader, from, to) => {
  let isRange = false;
  const [subject, ...operands] = readOperands(reader, (type) => (isRange ||= type === 'Range'));
  if (!subject || (isRange && operands.length !== 2)) return undefined;
  return { kind: isRange ? 'within' : 'among', subject, operands, from, to };
};

/** For nodes made of one name, some keywords and expressions. */
function readNamed(reader: TreeReader): {
  name?: Name;
  keywords: string[];
  operands: ExpressionSyntax[];
} {
  let name: Name | undefined;
  const keywords: string[] = [];
  const operands = readOperands(reader, (type) => {
    if (type.endsWith('Name')) name = reader.name();
    else keywords.push(type);
  });
  return { name, keywords, operands };
}

export const isPath = (syntax: ExpressionSyntax | undefined): syntax is PathSyntax =>
  syntax?.kind === 'path';

const readLink: Read = (reader, from, to) => {
  const { keywords, operands } = readNamed(reader);
  const [left, right] = operands;
  if (!isPath(left) || !isPath(right)) return undefined;
  return keywords[0] === 'runs'
    ? { kind: 'link', verb: 'runs on', consumer: left, provider: right, from, to }
    : { kind: 'link', verb: 'outputs to', consumer: right, provider: left, from, to };
};

const readConfigured: Read = (reader, from, to) => {
  const { name: configuration, operands } = readNamed(reader);
  const [instance] = operands;
  if (!configuration || !isPath(instance)) return undefined;
  return { kind: 'configured', instance, configuration, from, to };
};

const readQuantifier: Read = (reader, from, to) => {
  const { name: binder, keywords, operands } = readNamed(reader);
  const [array, body = missing(reader)] = operands;
  if (!binder || !isPath(array)) return undefined;
  const kind = keywords[0] === 'exists' ? 'exists' : 'forall';
  const relation = (['<', '>', '!='] as const).find((sign) => sign === keywords[1]);
  return { kind, binder, array, relation, body, from, to };
};

const readAt: Read = (reader, from, to) => {
  const [instance] = readOperands(reader);
  const locations = readNames(reader);
  if (!isPath(instance) || locations.length === 0) return undefined;
  return { kind: 'at', instance, locations, from, to };
};

const readCall: Read = (reader, from, to) => {
  const { name, operands } = readNamed(reader);
  return name && { kind: 'call', name, operands, from, to };
};

const readJunction: Read = (reader, from, to) => {
  const { keywords, operands } = readNamed(reader);
  return { kind: keywords[0] === 'any' ? 'any' : 'all', operands, from, to };
};

const readImplication: Read = (reader, from, to) => {
  const [condition, consequence] = readOperands(reader);
  return condition && consequence && { kind: 'implies', condition, consequence, from, to };
};

const READERS = new Map<string, Read>([
  ['Path', readPath],
  ['Number', (reader, from, to) => ({ kind: 'number', text: reader.text(), from, to })],
  ['String', (reader, from, to) => ({ kind: 'string', text: reader.string(), from, to })],
  ['true', (_, from, to) => ({ kind: 'boolean', value: true, from, to })],
  ['false', (_, from, to) => ({ kind: 'boolean', value: false, from, to })],
  ['ObjectLiteral', (_, from, to) => ({ kind: 'object', from, to })],
  ['Negative', unary('negative')],
  ['Not', unary('not')],
  ['Parenthesized', unary('parenthesized')],
  ['Sum', readArithmetic],
  ['Product', readArithmetic],
  ['Comparison', readComparison],
  ['Membership', readMembership],
  ['Link', readLink],
  ['Configured', readConfigured],
  ['Quantifier', readQuantifier],
  ['At', readAt],
  ['AnySize', (_, from, to) => ({ kind: 'any-size', from, to })],
  ['Call', readCall],
  ['Junction', readJunction],
  ['Implication', readImplication],
  [
    'Conjunction',
    (reader, from, to) => ({ kind: 'all', operands: readOperands(reader), from, to }),
  ],
  [
    'Disjunction',
    (reader, from, to) => ({ kind: 'any', operands: readOperands(reader), from, to }),
  ],
]);
