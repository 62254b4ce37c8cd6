import { Random } from '../../../../src-main/analysis/generate/random';

// Random systems as text, each with a naive meaning that shares no code with the product.
// A state maps `a` to a location and `a.x` to a value; an expression is `{ text, of(state, self) }`.

const TYPES = {
  '0..3': { starts: [0, 0, 1, 3], fits: (value) => value >= 0 && value <= 3 },
  '-1..1': { starts: [0, -1], fits: (value) => value >= -1 && value <= 1 },
  integer: { starts: [0, 0, 2], fits: Number.isInteger },
  boolean: { starts: [false, true], fits: () => true },
  Tone: { starts: ['low', 'mid'], fits: () => true },
};
const TONES = ['low', 'mid', 'high'];
const COMPARISONS = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a < b || a > b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const modulo = (a, b) => ((a % Math.abs(b)) + Math.abs(b)) % Math.abs(b);
const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '%': modulo,
  div: (a, b) => (a - modulo(a, b)) / b,
};

const literal = (value) => ({ text: `${value}`, of: () => value });
const isNumeric = ({ type }) => !['boolean', 'Tone'].includes(type);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

export function randomSystem(seed) {
  const random = new Random(seed);
  const write = new Writer(random);
  const hasData = random.chance(0.7);
  const components = times(random.between(2, 3), (at) => write.component(`C${at}`, hasData));
  const size = random.between(2, 3);
  const instances = [
    ...times(size, (at) => ({ path: `p[${at}]`, component: components[0] })),
    ...components.slice(1).map((component, at) => ({ path: 'ab'[at], component })),
  ];
  const interactions = times(random.between(3, 8), (at) => write.interaction(`i${at}`, instances));
  const scope = scopeOf(instances);
  const nevers = times(2, (at) => ({
    name: `n${at}`,
    predicate: write.junction('and', [
      write.predicate(scope),
      write.atom(scope),
      write.atom(scope),
    ]),
  }));

  const text = [
    'typedef Tone enumeration {low, mid, high} ordered by low < mid, mid < high;',
    ...components.map(({ text }) => text),
    'system S {',
    `  component C0 p[${size}];`,
    ...instances.slice(size).map(({ path, component }) => `  component ${component.name} ${path};`),
    ...interactions.map(({ text }) => `  ${text};`),
    ...nevers.map(({ name, predicate }) => `  never ${name}: ${predicate.text};`),
    '}',
  ].join('\n');
  return { text, instances, interactions, nevers };
}

function scopeOf(instances) {
  const variables = instances.flatMap(({ path, component }) =>
    component.variables.map(({ name, type }) => {
      const key = `${path}.${name}`;
      return { text: key, type, key: () => key, of: (state) => state[key] };
    }),
  );
  return { instances, variables };
}

class Writer {
  constructor(private random) {}

  component(name, hasData) {
    const { random } = this;
    const locations = times(random.between(1, 4), (at) => `l${at}`);
    const finals = random.chance(0.3) ? [random.pick(locations)] : [];
    const variables = times(hasData ? random.between(0, 2) : 0, (at) => {
      const [name, type] = ['xy'[at], random.pick(Object.keys(TYPES))];
      const key = (self) => `${self}.${name}`;
      const start = random.pick(TYPES[type].starts);
      return { name, text: name, type, start, key, of: (state, self) => state[key(self)] };
    });
    const scope = { instances: [], variables };
    const edge = (event, from, to) => ({
      event,
      from,
      to,
      guard: variables.length > 0 && random.chance(0.3) ? this.predicate(scope) : undefined,
      updates: random.sample(variables, random.between(0, 1)).map((one) => this.update(one, scope)),
    });
    const edges = [
      ...locations.map((from, at) =>
        edge(random.pick(['e0', 'e1', 'e2', 'go']), [from], locations[(at + 1) % locations.length]),
      ),
      ...times(random.between(1, 2), (at) =>
        edge(`e${at}`, random.sample(locations, random.between(1, 2)), random.pick(locations)),
      ),
      edge('hear', random.sample(locations, 2), random.pick(locations)),
    ];
    const lines = [
      `location ${locations.join(', ')}`,
      ...finals.map((final) => `final ${final}`),
      ...variables.map(({ name, type, start }) => `var ${name} : ${type} = ${start}`),
      ...edges.map(
        (one) =>
          `${one.event === 'go' ? 'step' : 'on'} ${one.event}: ${one.from.join(' | ')} -> ${one.to}${tail(one)}`,
      ),
    ];
    const text = `component ${name} { behavior {\n  ${lines.join(';\n  ')};\n} }`;
    return { name, text, locations, finals, variables, edges };
  }

  interaction(name, instances) {
    const { random } = this;
    const participants = random.sample(instances, random.pick([1, 2, 2, 3])).map((instance) => {
      const offered = instance.component.edges.filter(({ event }) => event.startsWith('e'));
      return { instance, event: random.pick(offered).event };
    });
    const others = instances.filter(
      (one) => !participants.some(({ instance }) => instance === one),
    );
    const isBroadcast = random.chance(0.2);
    const receivers = isBroadcast ? others.filter(({ path }) => path.startsWith('p')) : [];
    const scope = scopeOf(instances);
    const edgesThatMayFire = [
      ...participants,
      ...receivers.map((instance) => ({ instance, event: 'hear' })),
    ];
    const taken = edgesThatMayFire.flatMap(({ instance, event }) =>
      instance.component.edges
        .filter((edge) => edge.event === event)
        .flatMap(({ updates }) => updates.map(({ variable }) => variable.key(instance.path))),
    );
    const free = scope.variables.filter(({ text }) => !taken.includes(text));
    const guard = random.chance(0.35) ? this.predicate(scope) : undefined;
    const updates = random
      .sample(free, random.pick([0, 0, 1, 2]))
      .map((one) => this.update(one, scope));
    const named = participants.map(({ instance, event }) => `${instance.path}.${event}`).join(', ');
    const text = `interaction ${name}: ${named}${isBroadcast ? ' broadcast p.hear' : ''}${tail({ guard, updates })}`;
    return { name, text, participants, receivers, guard, updates };
  }

  update(variable, scope) {
    const { random } = this;
    const alike = scope.variables.filter(({ type }) => type === variable.type);
    if (variable.type === 'boolean') return { variable, value: this.predicate(scope) };
    if (variable.type === 'Tone')
      return { variable, value: random.pick([...alike, ...TONES.map(literal)]) };
    const stepped = this.arithmetic(variable, random.pick(['+', '-']), literal(1));
    const wrapped = this.arithmetic(stepped, '%', literal(random.between(2, 4)));
    return { variable, value: random.pick([stepped, wrapped, wrapped, this.number(scope)]) };
  }

  number(scope, depth = 0) {
    const { random } = this;
    const numbers = scope.variables.filter(isNumeric);
    if (depth > 1 || random.chance(0.6))
      return random.chance(0.6) ? random.pick(numbers) : literal(random.between(0, 3));
    const [left, right] = [random.pick(numbers), this.number(scope, depth + 1)];
    const operator = random.pick([...Object.keys(OPERATORS), '+', '-', 'min', 'max']);
    if (operator === '*') return this.arithmetic(left, operator, literal(random.between(-2, 2)));
    if (operator in OPERATORS) return this.arithmetic(left, operator, right);
    return {
      text: `${operator}(${left.text}, ${right.text})`,
      of: (...where) => Math[operator](left.of(...where), right.of(...where)),
    };
  }

  arithmetic(left, operator, right) {
    if (right.text === '0' && ['%', 'div'].includes(operator)) return left;
    return {
      text: `(${left.text} ${operator} ${right.text})`,
      of: (...where) => OPERATORS[operator](left.of(...where), right.of(...where)) + 0,
    };
  }

  predicate(scope) {
    const { random } = this;
    if (random.chance(0.6)) return this.atom(scope);
    const joined = this.junction(random.pick(['and', 'or']), [this.atom(scope), this.atom(scope)]);
    if (random.chance(0.7)) return joined;
    return { text: `not ${joined.text}`, of: (...where) => !joined.of(...where) };
  }

  junction(word, operands) {
    return {
      text: `(${operands.map(({ text }) => text).join(` ${word} `)})`,
      of: (...where) => operands[word === 'and' ? 'every' : 'some']((one) => one.of(...where)),
    };
  }

  atom(scope) {
    const { random } = this;
    const { instances, variables } = scope;
    if (instances.length > 0 && (variables.length === 0 || random.chance(0.6))) {
      const { path, component } = random.pick(instances);
      const listed = random.sample(component.locations, random.pick([1, 1, 2]));
      return {
        text: `${path} at ${listed.join(' | ')}`,
        of: (state) => listed.includes(state[path]),
      };
    }
    const left = random.pick(variables);
    if (left.type === 'boolean') return left;
    const right = isNumeric(left) ? this.number(scope) : literal(random.pick(TONES));
    const comparator = random.pick(Object.keys(COMPARISONS));
    const rank = (value) => (typeof value === 'string' ? TONES.indexOf(value) : value);
    return {
      text: `(${left.text} ${comparator} ${right.text})`,
      of: (...where) => COMPARISONS[comparator](rank(left.of(...where)), rank(right.of(...where))),
    };
  }
}

function tail({ guard, updates }) {
  const written = updates.map(({ variable, value }) => `${variable.text} := ${value.text}`);
  return (
    (guard ? ` when ${guard.text}` : '') + (written.length > 0 ? ` do ${written.join(', ')}` : '')
  );
}

/**
 * Breadth first. `failures` maps a goal's key to the length of a shortest trace, and `fired` holds
 * each edge that is ever enabled.
 */
export function searchNaively({ instances, interactions, nevers }, mostStates) {
  const start = Object.fromEntries(
    instances.flatMap(({ path, component }) => [
      [path, 'l0'],
      ...component.variables.map(({ key, start }) => [key(path), start]),
    ]),
  );
  const alone = instances.map((instance) => ({
    participants: [{ instance, event: 'go' }],
    receivers: [],
    updates: [],
  }));
  const depths = new Map([[JSON.stringify(start), 0]]);
  const [failures, fired] = [new Map(), new Set()];
  const fail = (key, depth) => failures.has(key) || failures.set(key, depth);

  for (const [key, depth] of depths) {
    if (depths.size > mostStates)
      return { isComplete: false, failures, fired, states: depths.size };
    const state = JSON.parse(key);
    const steps = [...interactions, ...alone].flatMap((one) => stepsOf(one, state));
    const isDone = instances.every(({ path, component }) => component.finals.includes(state[path]));
    if (steps.length === 0 && !isDone) fail('deadlock', depth);
    for (const { name, predicate } of nevers)
      if (predicate.of(state)) fail(`never  ${name}`, depth);

    for (const { moves, writes } of steps) {
      for (const { edge } of moves) fired.add(edge);
      const outside = writes.filter(({ type, value }) => !TYPES[type].fits(value));
      for (const { key } of outside)
        fail(`range ${key.replace(/\[\d\]/, '[...]').replace(/\.(\w)$/, ' $1')}`, depth + 1);
      const next = { ...state };
      for (const { path, edge } of moves) next[path] = edge.to;
      for (const { key, value } of writes) next[key] = value;
      if (writes.some(({ value }) => Math.abs(value) > 1e12))
        return { isComplete: false, failures, fired, states: depths.size };
      if (outside.length === 0 && !depths.has(JSON.stringify(next)))
        depths.set(JSON.stringify(next), depth + 1);
    }
  }
  return { isComplete: true, failures, fired, states: depths.size };
}

function stepsOf({ participants, receivers, guard, updates }, state) {
  const enabled = ({ path, component }, event) =>
    component.edges
      .filter((edge) => edge.event === event && edge.from.includes(state[path]))
      .filter((edge) => edge.guard?.of(state, path) ?? true)
      .map((edge) => ({ path, edge }));
  const writesOf = (list, self) =>
    list.map(({ variable, value }) => ({
      key: variable.key(self),
      type: variable.type,
      value: value.of(state, self),
    }));

  if (guard && !guard.of(state)) return [];
  const heard = receivers.flatMap((receiver) => enabled(receiver, 'hear'));
  const choices = participants.reduce(
    (partial, { instance, event }) =>
      partial.flatMap((moves) => enabled(instance, event).map((move) => [...moves, move])),
    [heard],
  );
  return choices.map((moves) => ({
    moves,
    writes: [
      ...writesOf(updates),
      ...moves.flatMap(({ path, edge }) => writesOf(edge.updates, path)),
    ],
  }));
}
