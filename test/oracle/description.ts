import Fraction from 'fraction.js';

/** The oracle's own account of a model. Nothing in this folder may lean on the product's. */
export interface Description {
  /** Constants and typedefs, which need no meaning beyond what their users carry. */
  preamble: string[];
  portTypes: PortType[];
  components: Component[];
  root: Component;
  isClosed: boolean;
  pins: Pin[];
}

/** A string stands for a string or an enumeration's literal. */
export type Value = Fraction | boolean | string;

export interface ValueType {
  kind: 'integer' | 'real' | 'boolean' | 'string' | 'enumeration';
  /** What follows the colon; empty where the type is inferred. */
  text: string;
  /** Missing for a property that its initialiser defines. */
  domain?: Value[];
  /** Whether it takes a statement to keep values within `domain`. */
  needsBound?: boolean;
  order?: '<=' | '>=' | 'additive' | 'declared';
  /** The pairs of an ordered enumeration, not yet closed transitively. */
  below?: [string, string][];
}

export interface PortType {
  name: string;
  keyword: 'channel' | 'budget' | 'typedef';
  /** A port that is itself the value has one field, named ''. */
  fields: { name: string; type: ValueType }[];
  statements: Statement[];
}

export interface Body {
  members: Member[];
  statements: Statement[];
}

export interface Component extends Body {
  name: string;
  configurations: (Body & { name: string })[];
}

export interface Member {
  name: string;
  keyword: 'component' | 'property' | 'quality' | 'inputs' | 'outputs' | 'requires' | 'supports';
  size?: number;
  sizeText?: string;
  component?: Component;
  portType?: PortType;
  type?: ValueType;
  /** A port's block, or a property's initialiser as the one equation `name = …`. */
  statements: Statement[];
}

export interface Statement {
  predicate: Expression;
  /** Without it the model is not finite, so it cannot be dropped. */
  isBound?: boolean;
  line?: number;
}

export interface Pin {
  path: string;
  value: string;
  predicate: Expression;
}

export interface Expression {
  op: string;
  args: Expression[];
  paths: Path[];
  /** A literal's spelling, a binder, or a configuration. */
  name?: string;
  value?: Value;
  below?: [string, string][];
}

/** With a field and no steps, it is a field of the enclosing port. */
export interface Path {
  steps: { member: Member; index?: Expression | '...' }[];
  field?: string;
}

export const apply = (op: string, ...args: Expression[]): Expression => ({ op, args, paths: [] });

export const over = (op: string, ...paths: Path[]): Expression => ({ op, args: [], paths });

export const literal = (value: Value, name = textOf(value)): Expression => ({
  ...apply('literal'),
  value,
  name,
});

export const whole = (value: number) => literal(new Fraction(value));

export const literalOf = (type: ValueType, value: Value) => {
  if (type.kind === 'string') return literal(value, JSON.stringify(value));
  return literal(value, value instanceof Fraction ? value.toString() : String(value));
};

/** Numbers read `3` or `1/2`. */
export const textOf = (value: Value) =>
  value instanceof Fraction ? value.toFraction() : String(value);

export const isNumeric = (type: ValueType) => type.kind === 'integer' || type.kind === 'real';

export const isNeed = (member: Member) => ['inputs', 'requires'].includes(member.keyword);

export const isChannel = (member: Member) => ['inputs', 'outputs'].includes(member.keyword);

export const bodiesOf = (component: Component): Body[] => [component, ...component.configurations];

export const membersOf = (component: Component) =>
  bodiesOf(component).flatMap((body) => body.members);

export const count = (size: number) => [...Array(size).keys()];
