import { isChannel } from './description';
import type { Body, Description, Expression, Member, Path, PortType } from './description';
import type { Statement } from './description';

interface Line {
  text: string;
  statement?: Statement;
}

type Arrange = <T>(items: T[]) => T[];

/** One statement a line. `arrange` reorders whatever has no order that matters. */
export function printLines(model: Description, arrange: Arrange = (items) => items): Line[] {
  const block = (head: string, items: Line[][]): Line[] => [
    { text: `${head} {` },
    ...arrange(items).flatMap((item) => item.map((line) => ({ ...line, text: `  ${line.text}` }))),
    { text: '}' },
  ];
  const statements = (list: Statement[]) =>
    list.map((statement) => [{ text: `${printExpression(statement.predicate)};`, statement }]);

  function member({ keyword, name, type, ...rest }: Member): Line[] {
    const [statement] = rest.statements;
    if (type) {
      const initialiser = statement ? ` = ${printExpression(statement.predicate.args[1])}` : '';
      return [{ text: `${keyword} ${typed(name, type.text)}${initialiser};`, statement }];
    }
    const size = rest.size === undefined ? '' : `[${rest.sizeText ?? rest.size}]`;
    const head = `${keyword} ${(rest.component ?? rest.portType)!.name} ${name}${size}`;
    return statement ? block(head, statements(rest.statements)) : [{ text: `${head};` }];
  }

  function portType({ keyword, name, fields, ...rest }: PortType): Line[] {
    if (fields[0]?.name === '') return [{ text: `${keyword} ${name} ${fields[0].type.text};` }];
    const lines = fields.map((field) => [
      { text: `property ${typed(field.name, field.type.text)};` },
    ]);
    return block(`${keyword} ${name}`, [...lines, ...statements(rest.statements)]);
  }

  const body = (of: Body) => [...of.members.map(member), ...statements(of.statements)];
  const rootKeyword = model.isClosed ? 'closed system' : 'system';
  const components = model.components.map((component) =>
    block(`${component === model.root ? rootKeyword : 'component'} ${component.name}`, [
      ...body(component),
      ...component.configurations.map((each) => block(`configuration ${each.name}`, body(each))),
    ]),
  );
  const preamble = model.preamble.map((text) => [{ text }]);
  return arrange([...preamble, ...model.portTypes.map(portType), ...components]).flat();
}

const typed = (name: string, type: string) => (type ? `${name} : ${type}` : name);

const LEVELS = [
  'forall exists',
  '=>',
  '||',
  '&&',
  '!',
  '= != < <= > >= in range configured link',
  '+ -',
  '* / div %',
  'negate',
].map((level) => level.split(' '));

function levelOf(op: string) {
  const level = LEVELS.findIndex((ops) => ops.includes(op));
  return level < 0 ? LEVELS.length : level;
}

/** With as few parentheses as the precedence rules allow, so that the parser is tested too. */
export function printExpression(expression: Expression, least = 0): string {
  const text = bare(expression);
  return levelOf(expression.op) < least ? `(${text})` : text;
}

function bare({ op, args, paths, name }: Expression): string {
  const level = levelOf(op);
  const [first, second] = paths.map(printPath);
  const same = (index: number) => printExpression(args[index], level);
  const tighter = (index: number) => printExpression(args[index], level + 1);
  const list = (items: Expression[]) => items.map((item) => printExpression(item)).join(', ');
  switch (op) {
    case 'literal':
    case 'binder':
      return name!;
    case 'read':
      return first;
    case 'used':
    case 'linked':
      return `${op}(${paths.map(printPath).join(', ')})`;
    case 'link':
      return isChannel(paths[0].steps.at(-1)!.member)
        ? `${second} outputs to ${first}`
        : `${first} runs on ${second}`;
    case 'configured':
      return `${first} configured as ${name}`;
    case 'forall':
    case 'exists':
      return `${op} ${name} in ${first}: ${same(0)}`;
    case 'all':
    case 'any':
      return `${op} [${list(args)}]`;
    case 'sum':
    case 'min':
    case 'max':
    case 'abs':
      return `${op}(${list(args)})`;
    case 'in':
      return `${tighter(0)} in [${list(args.slice(1))}]`;
    case 'range':
      return `${tighter(0)} in ${tighter(1)}..${tighter(2)}`;
    case '!':
      return `!${same(0)}`;
    case 'negate':
      return `-${same(0)}`;
    case '=>':
      return `${tighter(0)} => ${same(1)}`;
    default:
      return `${level === levelOf('=') ? tighter(0) : same(0)} ${op} ${tighter(1)}`;
  }
}

export function printPath({ steps, field }: Path): string {
  const names = steps.map(({ member, index }) => {
    if (index === undefined) return member.name;
    return `${member.name}[${index === '...' ? index : printExpression(index)}]`;
  });
  return [...names, ...(field ? [field] : [])].join('.');
}
